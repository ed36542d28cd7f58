"""Fills the templates in site/templates, with autoescape on."""

from functools import cache
from pathlib import Path

import jinja2

from buzzlite.publish.paths import SITE


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(SITE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def render(name: str, /, *, root: str = "./", **context: object) -> str:
    """Fill a template. `root` is the relative way from the page to the site's top, ending in a slash."""
    return _environment().get_template(name).render(root=root, **context)


def write_page(out: Path, address: str, name: str, /, **context: object) -> None:
    """Write the page that `address`, such as "" or "teach/play", shows in the site at `out`."""
    page = out / address / "index.html"
    page.parent.mkdir(parents=True, exist_ok=True)
    root = "../" * len(Path(address).parts) or "./"
    page.write_bytes(render(name, root=root, **context).encode())
