"""Settings, root URLs and the `patience` command."""

__version__ = "0.2.0"
