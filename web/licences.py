"""The text of a site's licences.txt."""

from collections.abc import Mapping

_RULE = "=" * 100


def notices(texts: Mapping[str, str]) -> str:
    """Each text under the name of what it covers."""
    return "".join(f"{_RULE}\n{name}\n{_RULE}\n\n{text.rstrip()}\n\n" for name, text in texts.items())
