"""Stands for games/__init__.py in a built site, until it has unpacked the real one and every other module.

It unpacks by the same call as the page's boot block, which is known to work on both runtimes.
"""

import importlib
import sys
import zipfile
from pathlib import Path

_HERE = Path(__file__).parent

for bundle in ("modules.zip", "content.zip"):
    zipfile.ZipFile(_HERE / bundle).extractall(_HERE.parent.parent)
del sys.modules[__name__]
importlib.import_module(__name__)
