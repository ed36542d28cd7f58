"""Joins the modules that marimo's front end always loads, over 200 of them, into one download.

Each keeps its file, as a stub that passes on its exports, since the modules loaded later import from it.
"""

import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from buzzlite.publish import tools
from buzzlite.publish.errors import BuildError
from buzzlite.publish.runtime.downloads import fetch_from_npm, unpack_npm

JOINED = "start.js"

_EXPORTS = re.compile(r"export\{([^}]*)\};?\s*$")
_PRELOAD_LIST = re.compile(r"(?<=m\.f=)\[[^\]]*\]")
# Under this name, esbuild does not see that a module is imported later, and so leaves it out.
_LATER = "IMPORT_LATER("


def join_modules(assets: Path, modules: Sequence[str], esbuild_pin: dict[str, str]) -> None:
    for path in assets.glob("*.js"):
        path.write_bytes(_preload_joined(path.read_bytes().decode(), modules).encode())
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        entry = []
        for number, module in enumerate(modules):
            code = (assets / module).read_bytes().decode()
            (work / module).write_bytes(code.replace("import(`./", f"{_LATER}`./").encode())
            names = {f"m{number}_{name}": name for name in _exports(module, code)}
            entry.append(_export_from(module, {name: alias for alias, name in names.items()}))
            (assets / module).write_bytes(_export_from(JOINED, names).encode())
        (work / "entry.js").write_text("".join(entry), encoding="utf-8")
        # Its WebAssembly build is one download for every system.
        fetch_from_npm("esbuild-wasm", esbuild_pin, work)
        unpack_npm(next(work.glob("*.tgz")), work / "esbuild")
        options = ["--bundle", "--format=esm", "--minify", "--log-level=error", f"--outfile={JOINED}"]
        command = [tools.node(), "esbuild/bin/esbuild", "entry.js", *options]
        tools.run(command, "esbuild could not join marimo's modules.", cwd=work)
        (assets / JOINED).write_bytes((work / JOINED).read_bytes().replace(_LATER.encode(), b"import("))


def _preload_joined(code: str, modules: Sequence[str]) -> str:
    """Before a late import marimo preloads all that it depends on, which would fetch each stub."""

    def redirect(paths: re.Match[str]) -> str:
        listed = json.loads(paths[0])
        return json.dumps([f"./{JOINED}" if path.removeprefix("./") in modules else path for path in listed])

    return _PRELOAD_LIST.sub(redirect, code, count=1) if code.startswith("const __vite__mapDeps") else code


def _exports(module: str, code: str) -> list[str]:
    found = _EXPORTS.search(code)
    if not found:
        raise BuildError(f"marimo's {module} no longer ends with its exports, so it cannot be joined.")
    return [export.split(" as ")[-1] for export in found[1].split(",")]


def _export_from(module: str, renames: dict[str, str]) -> str:
    return f'export{{{",".join(f"{old} as {new}" for old, new in renames.items())}}}from"./{module}";\n'
