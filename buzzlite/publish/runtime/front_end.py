"""marimo's front end, patched, once for all lessons."""

import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from buzzlite.publish.cache import cached, digest
from buzzlite.publish.runtime import patches
from buzzlite.publish.runtime.downloads import Downloads

_STATIC = "marimo/_static/"


@dataclass(frozen=True)
class FrontEnd:
    """`folder` holds `assets/`; the other fields are paths within it."""

    folder: Path
    script: str
    worker: str
    modules: list[str]
    styles: list[str]


def front_end(downloads: Downloads) -> FrontEnd:
    def unpack(folder: Path) -> None:
        (folder / "assets").mkdir()
        with zipfile.ZipFile(downloads.wheel("marimo")) as wheel:
            for member in wheel.namelist():
                if re.fullmatch(rf"{_STATIC}(index\.html|assets/[^/]+)", member):
                    (folder / member.removeprefix(_STATIC)).write_bytes(wheel.read(member))
        patches.apply_patches(patches.FRONT_END, folder / "assets")

    folder = cached("front-end", digest(downloads.wheel("marimo").name, repr(patches.FRONT_END)), unpack)
    page = (folder / "index.html").read_text(encoding="utf-8")
    (script,) = re.findall(r'<script type="module"[^>]* src="\./([^"]+)"', page)
    (worker,) = (folder / "assets").glob("worker-*.js")
    return FrontEnd(
        folder,
        script,
        worker=f"assets/{worker.name}",
        modules=re.findall(r'<link rel="modulepreload"[^>]* href="\./([^"]+)"', page),
        styles=re.findall(r'<link rel="stylesheet"[^>]* href="\./([^"]+)"', page),
    )
