"""Runs code of the checkout in the site's own Pyodide, under Node, with pytest and Hypothesis at hand."""

import shutil
from importlib import import_module, metadata
from pathlib import Path

from buzzlite.publish import tools
from buzzlite.publish.cache import cached, digest
from buzzlite.publish.runtime.downloads import read_pins
from buzzlite.publish.runtime.python import browser_python

ROOT = Path(__file__).parents[1]

# Hypothesis has compiled code, so it needs a wheel of its own. The other tools are plain Python.
_HYPOTHESIS = (
    "hypothesis==6.177.3 --hash=sha256:be5175826f8251ce0e3313245df72b1f0f3a81142c9cfc40b0eb58c8398a2bbe"
)
_COPIED = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "sortedcontainers")
_PRELUDE = "import os, sys; os.chdir('/checkout'); sys.path[:0] = ['/checkout', '/tools']\n"


def run_in_pyodide(code):
    """What the code printed. If it fails, the error holds its last words."""
    folder = cached("test-tools", digest(_HYPOTHESIS, metadata.version("pytest"), *_COPIED), _gather_tools)
    mounts = {"/tools": folder, **{f"/checkout/{name}": ROOT / name for name in ("buzzlite", "tests")}}
    return browser_python().run(_PRELUDE + code, mounts=mounts)


def _gather_tools(folder):
    pins = read_pins()
    (folder / "pins.txt").write_text(_HYPOTHESIS, encoding="utf-8")
    command = [
        *tools.pip(),
        *("install", "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", "--target=."),
        *(
            "--requirement=pins.txt",
            f"--python-version={pins['python']}",
            f"--platform={pins['platforms'][0]}",
        ),
    ]
    tools.run(command, "pip could not download Hypothesis for Pyodide.", cwd=folder)
    for name in _COPIED:
        source = Path(import_module(name).__file__)
        if source.stem == "__init__":
            shutil.copytree(source.parent, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(source, folder)
