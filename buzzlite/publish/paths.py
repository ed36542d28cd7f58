"""Where the lessons and the site's own files are, in a checkout or in an installed wheel."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent.parent

# A wheel carries both folders inside the package; a checkout has them beside it.
_TOP = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parent
NOTEBOOKS = _TOP / "notebooks"
SITE = _TOP / "site"


def cache_folder() -> Path:
    """Where downloads and finished build steps are kept between builds."""
    return Path(os.environ.get("BUZZLITE_CACHE") or platformdirs.user_cache_dir("buzzlite", appauthor=False))
