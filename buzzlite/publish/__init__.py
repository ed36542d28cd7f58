"""Builds and serves the site. Private: use the `buzzlite` command."""
