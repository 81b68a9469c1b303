"""Runs a script at build time on the very interpreter that a browser will get, whatever Python runs us."""

import subprocess
from pathlib import Path

from web.errors import CommandError

_HERE = Path(__file__).parent


def run_on_pyodide(script: str, pyodide: Path, folder: Path, node: str | Path) -> None:
    """Runs one of `scripts/` on the Pyodide in the folder `pyodide`, working in `folder`."""
    command = [node, _HERE / "run_python.mjs", pyodide, folder, _HERE / "scripts" / script]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode:
        raise CommandError(f"{script} failed on Pyodide under Node.js:\n{result.stderr.strip()[-2000:]}")
