"""Settings, root URLs and the `patience` command."""
