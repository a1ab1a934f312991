"""Each language's own punctuation, in a catalogue's message or in a finished sentence."""

import re

from variants import VARIANTS

NO_BREAK = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
CAPITAL_AFTER_COLON = {
    "a capital after a colon": r"[:;]\s+[¿¡]?[A-ZÀ-Ý](?![A-Z\d])",
    "asks for a capital after a colon": r"[:;]\s+\{\w+:[^}]*capital",
    "needs {move:min} after a colon": r"[:;]\s+\{move\}",
}
RULES = {
    "es": CAPITAL_AFTER_COLON,
    "fr": CAPITAL_AFTER_COLON
    | {"needs a no-break space before : ; ! or ?": rf"[^{NO_BREAK}][:;!?](\s|$)|« | »"},
    "ja": {
        "a space after a stop or comma": r"[。、！？] ",  # noqa: RUF001
        "a Latin stop": r"[ぁ-ヿ一-鿿][.!?](\s|$)",
    },
}
# Notation, which is the same in every language.
_NOTATION = re.compile(r"<code>.*?</code>|\?\?|\b(t1|shuffle|redeals):")
_TAG = re.compile(r"<[^<>]*>")


def faults_of(language, text):
    text = _TAG.sub("", _NOTATION.sub("x", text))
    found = {fault: re.finditer(rule, text) for fault, rule in RULES.get(language, {}).items()}
    return [
        f"{fault}: {text[max(each.start() - 20, 0) : each.end() + 20]!r}"
        for fault, matches in found.items()
        for each in matches
        if not ("capital" in fault and _starts_with_a_name(text[each.end() - 1 :]))
    ]


def _starts_with_a_name(text):
    return text.startswith(("Patience", *(str(v.about.translated.name) for v in VARIANTS.values())))
