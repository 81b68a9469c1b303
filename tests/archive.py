"""Reads a built site's archive as a browser would."""

import io
import zipfile


def unpacked(archive):
    """Its files by their paths, once the modules have been unpacked over it."""
    with zipfile.ZipFile(io.BytesIO(archive)) as outer:
        files = {name: outer.read(name) for name in outer.namelist()}
    for bundle in [name for name in files if name.endswith(".zip")]:
        files |= unpacked(files.pop(bundle))
    return files
