"""What is wrong with a language's catalogue: python -m tests.games.languages.catalogues de"""

import ast
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from django.utils.translation import to_locale

from variants.language.messages import CAPITAL, JOINERS, forms_in

ROOT = Path(__file__).resolve().parents[3]
UPDATE = "python3 run.py makemessages"
COMPILE = "python3 run.py compilemessages --ignore .venv"

# The contexts of the names that each parameter may be, and so whose forms it may ask for.
NAMES = {
    "CardName": ("card", "cards", "target", "other"),
    "rank": ("rank", "ranks", "last_rank"),
    "suit": ("suit", "suits"),
    "pile word": ("word",),
    "PileName": ("pile", "reserve"),
    "MoveName": ("move",),
    "game name": ("game",),
    "Fault": ("list",),
}
_NAMED_BY = {parameter: kind for kind, parameters in NAMES.items() for parameter in parameters}
_TAG = re.compile(r"<[^<>]*>")


class Entry(NamedTuple):
    context: str
    english: str
    plural: str
    translations: list[str]
    is_fuzzy: bool

    @property
    def key(self):
        return self[:3]

    @property
    def is_declared(self):
        """Worded by variants/language/messages.py, and not by Django."""
        return self.context in NAMES or bool(re.fullmatch(r"\w+\.[A-Z0-9_]+", self.context))

    def __str__(self):
        return f"{self.context and f'[{self.context}] '}{self.english[:70]!r}"


def path_of(language, root=ROOT):
    return root / "games/locale" / to_locale(language) / "LC_MESSAGES/django.po"


def entries_in(path):
    entries = []
    for block in re.split(r"\n\s*\n", path.read_text("utf-8")):
        found = re.findall(r'^(msg\S+) ((?:".*"\s*)+)', block, re.M)
        fields = {name: ast.literal_eval(f"({text})") for name, text in found}
        if fields.get("msgid"):
            key = (fields.get(name, "") for name in ("msgctxt", "msgid", "msgid_plural"))
            translations = [text for name, text in fields.items() if name.startswith("msgstr")]
            entries.append(Entry(*key, translations, bool(re.search("^#,.*fuzzy", block, re.M))))
    return entries


def in_the_source():
    """The messages that makemessages finds, in a copy of the project."""
    with tempfile.TemporaryDirectory() as folder:
        for name in ("games", "site_config", "templates", "variants"):
            ignored = shutil.ignore_patterns("*.po", "*.mo")
            shutil.copytree(ROOT / name, Path(folder, name), ignore=ignored)
        command = [sys.executable, shutil.copy(ROOT / "manage.py", folder), "makemessages", "-lde"]
        subprocess.run([*command, "--settings=site_config.settings", "-v0"], cwd=folder, check=True)
        return entries_in(path_of("de", Path(folder)))


def staleness(language, wanted):
    kept = {entry.key: entry for entry in entries_in(path_of(language))}
    found = {entry.key: entry for entry in wanted}
    yield from (f"{found[key]}: not in the catalogue. Run {UPDATE}" for key in found.keys() - kept)
    yield from (f"{kept[key]}: no longer used. Run {UPDATE}" for key in kept.keys() - found)


def compilation(language):
    source = path_of(language)
    made = subprocess.run(["msgfmt", "--check-format", "-o", "-", source], capture_output=True)
    compiled = source.with_suffix(".mo")
    if made.returncode:
        yield made.stderr.decode()
    elif not compiled.exists() or _texts(compiled.read_bytes()) != _texts(made.stdout):
        yield f"{compiled.name} is out of date. Run {COMPILE}"


def _texts(compiled):
    return GNUTranslations(BytesIO(compiled))._catalog if compiled else {}


def faults_in(entries):
    forms = defaultdict(set)
    plurals = max(len(entry.translations) for entry in entries)
    for entry in entries:
        for text in entry.translations:
            forms[entry.context.partition(".")[0]].update(forms_in(text))
    for entry in entries:
        if not all(entry.translations):
            yield f"{entry}: not translated"
        elif entry.is_fuzzy:
            yield f"{entry}: fuzzy"
        else:
            for text in entry.translations:
                faults = (
                    _declared_faults(entry, text, forms, plurals)
                    if entry.is_declared
                    else _marked_faults(entry, text)
                )
                yield from (f"{entry}: {fault}" for fault in faults)


def _marked_faults(entry, text):
    english = entry.plural or entry.english
    if (found := _placeholders(text)) != (wanted := _placeholders(english)):
        yield f"has the parameters {found}, not {wanted}"
    if Counter(_TAG.findall(text)) != Counter(_TAG.findall(english)):
        yield "its HTML tags differ from the English"
    if re.search('["<>]', _TAG.sub("", text)):
        yield 'has a bare ", < or >, which could break the page. Use typographic quotes'
    if "|" in text:
        yield "cannot have forms"


def _placeholders(text):
    return sorted(set(re.findall(r"%\(\w+\)\w|%|\{\w*\}?", text.replace("%%", ""))))


def _declared_faults(entry, text, forms, plurals):
    wanted = {name for name, _ in _fields(forms_in(entry.plural or entry.english)[""])}
    if not re.fullmatch(r"[^|]+(\|\w+=[^|=]+)*", text):
        yield "forms are written as plain|name=text|name=text"
    if "<" in text:
        yield "cannot hold HTML"
    if entry.context.startswith("Typed.") and text.count(",") != entry.english.count(","):
        yield "needs as many commas as the English"
    for pattern in forms_in(text).values():
        try:
            fields = _fields(pattern)
        except ValueError as error:
            yield str(error)
            continue
        if (found := {name for name, _ in fields}) != wanted:
            yield f"{pattern!r} has the parameters {sorted(found)}, not {sorted(wanted)}"
        for name, spec in fields:
            asked = set(spec.split(",")) - {"", CAPITAL, *JOINERS}
            if "/" in spec:
                if entry.context.startswith("Spoken.") or name in _NAMED_BY.keys() - {"cards"}:
                    yield f"{{{name}}} cannot choose among words"
                elif len(spec.split("/")) != plurals:
                    yield f"{{{name}:{spec}}} needs one word for each of the {plurals} plural forms"
            elif len(asked) > 1 or asked - forms[_NAMED_BY.get(name, "no name")]:
                yield f"{{{name}:{spec}}} asks for a form that does not exist"


def _fields(pattern):
    """Where a number chooses a name's form, as in {word:{piles:a/b}}, each choice is a field."""
    fields = []
    for _, name, spec, _ in Formatter().parse(pattern):
        if name is not None:
            inner = _fields(spec)
            specs = [form for _, choices in inner for form in choices.split("/")] or [spec]
            fields += [*inner, *((name, spec) for spec in specs)]
    return fields


def main(language):
    entries = entries_in(path_of(language))
    faults = [*faults_in(entries), *staleness(language, in_the_source()), *compilation(language)]
    print(*faults, f"{len(entries)} messages, {len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
