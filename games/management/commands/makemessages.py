import json
import re
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from games.management.declared import declared
from variants.language.messages import Term

IGNORED = ["dist", "docs", "seeds", "static", "tests", "requirements.txt"]
HEADER = r"""msgid ""
msgstr ""
"Language: {language}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


class Command(makemessages.Command):
    help = "Bring the catalogues in games/locale up to date. Run it in the project's top folder."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(add_location="file", no_obsolete=True, no_wrap=True)

    def handle(self, *args: Any, **options: Any) -> None:
        offered = [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
        # The language pt-br is kept in the folder pt_BR.
        options["locale"] = [to_locale(code) for code in options["locale"] or offered]
        options["ignore_patterns"] += IGNORED
        super().handle(*args, **options)

    def process_files(self, file_list: list[Any]) -> None:
        super().process_files(file_list)
        template = Path(settings.LOCALE_PATHS[0], "django.pot")
        marked = template.read_text("utf-8").partition("\n\n")[2]
        entries = (_entry(term, notes) for term, notes in declared().items())
        # Without xgettext's header, whose date would change the catalogues at every run.
        template.write_text("\n".join([HEADER.format(language=""), *entries, marked]), "utf-8")

    def copy_plural_forms(self, msgs: str, locale: str) -> str:
        """Starts a new catalogue."""
        named = re.sub(r"Language: (?=\\n)", f"Language: {locale}", msgs, count=1)
        header, _, entries = named.partition("\n\n")
        with_plurals: str = super().copy_plural_forms(f"{header}\n\n", locale)
        if forms := re.search(r"nplurals=(\d+)", with_plurals):
            blanks = "".join(f'msgstr[{n}] ""\n' for n in range(int(forms[1])))
            entries = entries.replace('msgstr[0] ""\nmsgstr[1] ""\n', blanks)
        return f"{with_plurals.rstrip()}\n\n{entries}"


def _entry(term: Term, notes: list[str]) -> str:
    fields = {"msgctxt": term.context} if term.context else {}
    fields |= {"msgid": term.english}
    if term.plural:
        fields |= {"msgid_plural": term.plural, "msgstr[0]": "", "msgstr[1]": ""}
    else:
        fields |= {"msgstr": ""}
    lines = [f"{name} {json.dumps(text, ensure_ascii=False)}" for name, text in fields.items()]
    return "\n".join([*(f"#. {note}" for note in notes), *lines, ""])
