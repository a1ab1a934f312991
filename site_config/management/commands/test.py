import subprocess
import sys
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand


class Command(BaseCommand):
    help = "Run the tests with pytest, which receives every argument."

    def run_from_argv(self, argv: list[str]) -> None:
        self.handle(*argv[2:])

    def handle(self, *args: str, **options: Any) -> None:
        pytest = [sys.executable, "-m", "pytest", *(args or ["--numprocesses=auto"])]
        sys.exit(subprocess.call(pytest, cwd=settings.BASE_DIR))
