"""The site's one typeface, Nunito, so that text is as round and as wide on every device."""

from pathlib import Path

from buzzlite.publish.cache import cached
from buzzlite.publish.runtime.downloads import fetch_from_npm, read_npm_file

_PIN = {"version": "5.3.1", "sha256": "26996c2899a4d8721da396b520605ba682a7c91b06cdd69eac0bfba4f9206c49"}

# Every weight of the Latin letters. Other letters come from the device's own fonts.
_FONT_FILE = "files/nunito-latin-wght-normal.woff2"


def download_typeface() -> Path:
    """The typeface's npm archive, as published."""
    folder = cached(
        "typeface", _PIN["sha256"][:16], lambda to: fetch_from_npm("@fontsource-variable/nunito", _PIN, to)
    )
    return next(folder.glob("*.tgz"))


def write_typeface(out: Path) -> None:
    """Put the font where site/templates/frame.html looks for it."""
    (out / "static/nunito.woff2").write_bytes(read_npm_file(download_typeface(), _FONT_FILE))
