"""Fetches what site/runtime.toml pins, through pip and npm as they are configured."""

import hashlib
import tarfile
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from buzzlite.publish import tools
from buzzlite.publish.cache import cached, digest
from buzzlite.publish.errors import BuildError
from buzzlite.publish.paths import SITE

Progress = Callable[[str], None]

_ADVICE = "The first build needs the internet; later ones do not."


def quietly(_step: str) -> None:
    """Report no progress."""


@dataclass(frozen=True)
class Downloads:
    """Pyodide's npm archive and the wheels, as published."""

    key: str
    pyodide: Path
    wheels: tuple[Path, ...]

    def wheel(self, name: str) -> Path:
        return next(wheel for wheel in self.wheels if wheel.name.startswith(f"{name}-"))


def read_pins() -> dict[str, Any]:
    return tomllib.loads((SITE / "runtime.toml").read_text(encoding="utf-8"))


def download(progress: Progress = quietly) -> Downloads:
    pins = {name: pin for name, pin in read_pins().items() if name != "esbuild"}

    def fetch(folder: Path) -> None:
        # Name a missing program before the long wait, not after it.
        tools.node(), tools.npm(), tools.pip()
        progress(f"Downloading Pyodide {pins['pyodide']['version']}")
        fetch_from_npm("pyodide", pins["pyodide"], folder)
        progress(f"Downloading {len(pins['wheels'])} Python packages for the browser")
        _fetch_wheels(pins, folder)

    folder = cached("downloads", digest(repr(pins)), fetch)
    return Downloads(folder.name, next(folder.glob("*.tgz")), tuple(sorted(folder.glob("*.whl"))))


def fetch_from_npm(name: str, pin: dict[str, str], folder: Path) -> None:
    command = [tools.npm(), "pack", "--loglevel=error", "--ignore-scripts", f"{name}@{pin['version']}"]
    tools.run(command, f"npm could not download {name}. {_ADVICE}", cwd=folder)
    archive = next(folder.glob("*.tgz"))
    found = hashlib.sha256(archive.read_bytes()).hexdigest()
    if found != pin["sha256"]:
        raise BuildError(f"{archive.name} is not the pinned file: its hash is {found}, not {pin['sha256']}.")


def read_npm_file(archive: Path, name: str) -> bytes:
    with tarfile.open(archive) as package:
        file = package.extractfile(f"package/{name}")
        assert file, f"{name} is a folder"
        return file.read()


def unpack_npm(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as package:
        for member in package:
            if file := package.extractfile(member):
                target = folder / member.name.removeprefix("package/")
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(file.read())


def _fetch_wheels(pins: dict[str, Any], folder: Path) -> None:
    lines = (
        f"{name}=={pin['version']} --hash=sha256:{pin['sha256']}\n" for name, pin in pins["wheels"].items()
    )
    (folder / "pins.txt").write_text("".join(lines), encoding="utf-8")
    command = [
        *tools.pip(),
        *("download", "--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"),
        *("--require-hashes", "--requirement=pins.txt", f"--python-version={pins['python']}"),
        *(f"--platform={platform}" for platform in pins["platforms"]),
    ]
    tools.run(command, f"pip could not download the pinned packages. {_ADVICE}", cwd=folder)
