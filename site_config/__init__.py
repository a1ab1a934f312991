"""Settings, root URLs and the `patience` command."""

__version__ = "0.3.0"
