"""`python -m buzzlite` is the `buzzlite` command."""

from buzzlite.cli import main

main(prog_name="buzzlite")
