"""The `patience` command."""

import os
import sys

from django.core.management import execute_from_command_line


def manage(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
    execute_from_command_line(argv)


def main() -> None:
    manage(sys.argv if sys.argv[1:] else [*sys.argv, "serve"])
