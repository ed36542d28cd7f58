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
    """`folder` holds `assets/`; the other fields are paths within it.

    `modules` are those that every lesson loads, and `chart_modules` those that its first chart adds.
    """

    folder: Path
    script: str
    worker: str
    modules: list[str]
    chart_modules: list[str]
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
    modules = _with_imports(folder, script, "assets/run-page-*.js")
    charts = _with_imports(folder, "assets/vega-embed-container-*.js")
    return FrontEnd(
        folder,
        script,
        worker=f"assets/{worker.name}",
        modules=modules,
        chart_modules=[module for module in charts if module not in modules],
        styles=re.findall(r'<link rel="stylesheet"[^>]* href="\./([^"]+)"', page),
    )


def _with_imports(folder: Path, *patterns: str) -> list[str]:
    """These modules and all that they import. Named up front, they are fetched together and not in turn."""
    found = []
    for pattern in patterns:
        (path,) = folder.glob(pattern)
        found.append(f"assets/{path.name}")
    for module in found:
        names = re.findall(rb'(?:from|import)"\./([^"]+)"', (folder / module).read_bytes())
        imports = dict.fromkeys(f"assets/{name.decode()}" for name in names)
        found += [name for name in imports if name not in found]
    return found
