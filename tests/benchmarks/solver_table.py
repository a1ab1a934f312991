"""Writing the solver's benchmark into docs/solver.md, a row at a time."""

import re

from tests.server import ROOT
from variants import VARIANTS

PAGE = ROOT / "docs/solver.md"
HEADING = (
    "| Game | Deals | Decided in 0.1 s, % | In 1 s, % | Mean ms | Median line |\n"
    "|---|--:|--:|--:|--:|--:|\n"
)


def record(slug, figures):
    before, _, rest = PAGE.read_text().partition(HEADING)
    table = re.match(r"(\|.*\n)*", rest)[0]
    rows = {row.split(" | ")[0][2:]: row for row in table.splitlines(keepends=True)}
    name = VARIANTS[slug].about.name
    rows[name] = f"| {' | '.join(map(str, (name, *figures)))} |\n"
    in_order = (rows.get(variant.about.name, "") for variant in VARIANTS.values())
    PAGE.write_text("".join((before, HEADING, *in_order, rest.removeprefix(table))))
