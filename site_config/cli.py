"""The `patience` command."""

import os
import sys
from contextlib import suppress

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection

from site_config import __version__

STOPPED = "Stopped."


def manage(argv: list[str]) -> None:
    """A fault in the settings or the database is one line, unless --traceback is given."""
    if argv[1:] in (["--version"], ["version"]):
        print(f"Patience {__version__} (Django {django.get_version()})")
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
    sys.unraisablehook = stop_if_interrupted
    try:
        with suppress(KeyboardInterrupt):
            execute_from_command_line(argv)
            return
        print(STOPPED, file=sys.stderr)
        sys.exit(130)
    except BrokenPipeError:  # as in `patience solve ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (ImproperlyConfigured, DatabaseError) as error:
        if "--traceback" in argv:
            raise
        if isinstance(error, DatabaseError):
            name = connection.settings_dict["NAME"]
            sys.exit(f"CommandError: Cannot use the database {name}: {error}")
        sys.exit(f"CommandError: {error}")


def stop_if_interrupted(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops a Ctrl+C that comes in a callback, of which Numba has many."""
    if unraisable.exc_type is KeyboardInterrupt:
        sys.stdout.flush()
        print(STOPPED, file=sys.stderr, flush=True)
        os._exit(130)
    sys.__unraisablehook__(unraisable)


def main() -> None:
    manage(sys.argv if sys.argv[1:] else [*sys.argv, "serve"])
