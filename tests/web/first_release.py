"""Builds a site with the tools of the first release, taken from git, to try upgrading from."""

import tempfile

from tests import first_release

# Without bytecode, as it is given today's runtime.
_PUBLISH = """import sys
from pathlib import Path
from tests.browser.programs import publish
from web.site import Edition, Runtime
out, address, *files = sys.argv[1:]
publish(Path(out), Runtime(address, list(map(Path, files))), "result = 'first release'", Edition(False))
"""


def publish_as_first_released(folder, runtime):
    with tempfile.TemporaryDirectory() as checkout:
        first_release.run_in(
            first_release.check_out(checkout), _PUBLISH, folder, runtime.address, *runtime.files
        )
