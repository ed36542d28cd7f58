"""Turns a refusal into one message on standard error and exit status 1."""

import io
import os
import sys
from typing import Any

import click

from buzzlite.publish.errors import BuildError


class RefusingGroup(click.Group):
    """Reports a refusal without a traceback, unless BUZZLITE_TRACEBACK is set."""

    def invoke(self, ctx: click.Context) -> Any:
        # A Windows pipe cannot encode every name or sign, and that must not end a command.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the reader, such as `head`, has gone.
        except (ValueError, OSError, BuildError) as error:
            if os.environ.get("BUZZLITE_TRACEBACK"):
                raise
            raise click.ClickException(_describe(error)) from error


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else error.strerror
    return str(error)
