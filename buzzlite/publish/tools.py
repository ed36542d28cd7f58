"""Running the programs that a build needs: Node, npm and pip."""

import importlib.util
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from buzzlite.publish.errors import BuildError

_OLDEST_NODE = 20
_GET_NODE = f"Install Node.js {_OLDEST_NODE} or newer, which includes npm, and try again."


def run(command: Sequence[str | Path], failure: str, cwd: Path | None = None) -> str:
    """What the command printed. If it fails, the error is `failure` and the command's last words."""
    result = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        last_words = (result.stdout + result.stderr).strip().splitlines()[-25:]
        raise BuildError("\n".join([failure, *(f"  {line[:300]}" for line in last_words)]))
    return result.stdout


def node() -> str:
    program = _find("node", "Node.js")
    version = run([program, "--version"], f"Node.js does not start. {_GET_NODE}").strip()
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < _OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. {_GET_NODE}")
    return program


def npm() -> str:
    return _find("npm", "npm")


def pip() -> list[str]:
    if importlib.util.find_spec("pip") is None:
        raise BuildError(f"pip was not found. Add it with: {sys.executable} -m ensurepip")
    return [sys.executable, "-m", "pip"]


def _find(program: str, name: str) -> str:
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"Building the site needs {name}, which was not found. {_GET_NODE}")
    return found
