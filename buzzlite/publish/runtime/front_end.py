"""marimo's front end, patched, once for all lessons."""

import json
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from buzzlite.publish.cache import cached, digest
from buzzlite.publish.runtime import joining, patches
from buzzlite.publish.runtime.downloads import Progress, download, read_pins

_STATIC = "marimo/_static/"


@dataclass(frozen=True)
class FrontEnd:
    """`folder` holds `assets/`, and the other fields name files in that.

    `modules` are those that every lesson loads, and `chart_modules` those that its first chart adds.
    """

    folder: Path
    script: str
    worker: str
    modules: list[str]
    chart_modules: list[str]
    styles: list[str]


def front_end(progress: Progress) -> FrontEnd:
    wheel, esbuild = download().wheel("marimo"), read_pins()["esbuild"]

    def make(folder: Path) -> None:
        progress("Preparing marimo's front end")
        assets = folder / "assets"
        page = _unpack(wheel, assets)
        patches.apply_patches(patches.FRONT_END, assets)
        (script,) = re.findall(r'<script type="module"[^>]* src="\./assets/([^"]+)"', page)
        run_page = _only(assets, "run-page-*.js")
        joining.join_modules(assets, _with_imports(assets, script, run_page), esbuild)
        names = {
            "script": joining.JOINED,
            "worker": _only(assets, "worker-*.js"),
            "modules": [joining.JOINED, run_page],
            "chart_modules": _with_imports(assets, _only(assets, "vega-embed-container-*.js")),
            "styles": re.findall(r'<link rel="stylesheet"[^>]* href="\./assets/([^"]+)"', page),
        }
        (folder / "names.json").write_text(json.dumps(names), encoding="utf-8")

    recipe = (repr(patches.FRONT_END), repr(esbuild), Path(__file__), Path(joining.__file__))
    folder = cached("front-end", digest(wheel.name, *recipe), make)
    return FrontEnd(folder, **json.loads((folder / "names.json").read_text(encoding="utf-8")))


def _unpack(wheel: Path, assets: Path) -> str:
    """Fill `assets`, and return marimo's own page."""
    assets.mkdir()
    with zipfile.ZipFile(wheel) as archive:
        for member in archive.namelist():
            if asset := re.fullmatch(rf"{_STATIC}assets/([^/]+)", member):
                (assets / asset[1]).write_bytes(archive.read(member))
        return archive.read(f"{_STATIC}index.html").decode()


def _only(assets: Path, pattern: str) -> str:
    (path,) = assets.glob(pattern)
    return path.name


def _with_imports(assets: Path, *modules: str) -> list[str]:
    """These modules and all that they import as they load."""
    found = list(modules)
    for module in found:
        imports = re.findall(r'(?:from|import)"\./([^"]+)"', (assets / module).read_text(encoding="utf-8"))
        found += [name for name in dict.fromkeys(imports) if name not in found]
    return found
