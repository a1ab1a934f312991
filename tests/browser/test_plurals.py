"""The table's scripts take the plural form that the catalogue would."""

from gettext import c2py

import pytest

from games.table.script_words import for_reader
from variants import VARIANTS
from variants.language import translation

RULES = {
    "ar": "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5",
    "pl": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
    "ru": "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
}
COUNTS = [*range(225), 1001, 1012]
SAID = """async ([wording, key, counts]) => {
  document.getElementById("wording").innerHTML = wording;
  const { words } = await import(document.querySelector('link[href$="/wording.js"]').href);
  return counts.map((count) => words(key, { count }));
}"""


@pytest.mark.parametrize("language", RULES)
@pytest.mark.soak
def test_the_scripts_know_every_plural_form(table, monkeypatch, language):
    form = c2py(RULES[language])
    translator = translation.ENGLISH._replace(
        language=lambda: language, plural=lambda *asked: f"{{count}} in form {form(asked[-1])}"
    )
    monkeypatch.setattr(translation, "_installed", translator)
    page, wording = table.open().page, for_reader(VARIANTS["golf"])
    for key in ("moves", "face-down"):
        said = page.evaluate(SAID, [wording, key, COUNTS])
        assert said == [f"{count} in form {form(count)}" for count in COUNTS]
