"""What a class keeps and shares: results, saved games and links."""

from typing import TYPE_CHECKING

from buzzlite._lazy import lazy_exports
from buzzlite.classroom._links import Link, LinkError

if TYPE_CHECKING:
    from buzzlite.classroom._score import Score as Score
    from buzzlite.classroom._tables.reading import read_table as read_table
    from buzzlite.classroom._tables.report import Reading as Reading
    from buzzlite.classroom._tables.report import TableError as TableError

_MODULES = {
    "Reading": "_tables.report",
    "Score": "_score",
    "TableError": "_tables.report",
    "read_table": "_tables.reading",
}
__all__ = ["Link", "LinkError", *_MODULES]
__getattr__ = lazy_exports(__name__, _MODULES)
