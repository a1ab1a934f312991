import subprocess
import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

ALL_BUT_THE_SOAKS = ["--numprocesses=auto", "-m", "not soak"]


class Command(BaseCommand):
    help = "Run the tests with pytest, which receives every argument."

    def run_from_argv(self, argv: list[str]) -> None:
        self.handle(*argv[2:])

    def handle(self, *args: str, **options: Any) -> None:
        if not (settings.BASE_DIR / "tests").is_dir():
            sys.exit("The tests come with the source, not with the installed package.")
        pytest = [sys.executable, "-m", "pytest", *(args or ALL_BUT_THE_SOAKS)]
        sys.exit(subprocess.call(pytest, cwd=settings.BASE_DIR))
