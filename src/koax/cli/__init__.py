"""The command line."""

from koax.cli.app import main

__all__ = ["main"]
