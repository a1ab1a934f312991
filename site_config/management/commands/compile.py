from typing import Any

from django.core.management import BaseCommand

from variants.solver.worker import compile_all


class Command(BaseCommand):
    help = "Compile the solver now, beside any older release's, so that hints need not wait for it."

    def handle(self, *args: Any, **options: Any) -> None:
        compile_all()
        self.stdout.write("The solver is compiled.")
