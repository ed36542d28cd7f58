"""The one error that publishing raises."""


class BuildError(Exception):
    """The site cannot be built. The message names the cause, and is fit to show without a traceback."""
