"""Recording what the solver's benchmark found, for the rules pages and for docs/games.md."""

from tests.server import ROOT
from variants import VARIANTS, seeds
from variants.seeds import odds

PAGE = ROOT / "docs/games.md"
HEADING = "| Game | Slug | Deals | Won % |\n|---|---|--:|--:|\n"


def record(slug, found):
    odds.all_odds.cache_clear()
    rows = odds.all_odds() | {slug: found}
    lines = [("game", *odds.Odds._fields), *((s, *rows[s]) for s in VARIANTS if s in rows)]
    (seeds.FOLDER / odds.FILE).write_text("".join("\t".join(map(str, n)) + "\n" for n in lines))
    PAGE.write_text(PAGE.read_text().partition(HEADING)[0] + table(rows))


def table(rows):
    return HEADING + "".join(_row(variant, rows[s]) for s, variant in VARIANTS.items() if s in rows)


def _row(variant, found):
    name, won = variant.about.name, 100 * found.won / found.tried
    return f"| {name} | `{variant.slug}` | {found.tried:,} | {won:.1f} |\n"
