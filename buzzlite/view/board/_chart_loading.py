"""Loads the charts' library in slices, so that a click never waits for all of it."""

import sys
from importlib import import_module

import marimo as mo

_SLICES = ("jsonschema", "narwhals", "narwhals.stable.v1", "jinja2", "altair")


def charts_are_loaded() -> bool:
    # A notebook that is run as a script has no clicks to hold up.
    return _SLICES[-1] in sys.modules or not mo.running_in_notebook()


def load_a_slice_of_charts() -> None:
    import_module(next(name for name in _SLICES if name not in sys.modules))
