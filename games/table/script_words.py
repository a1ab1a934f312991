"""The names and whole sentences that the table's scripts speak, sent once with the page."""

from collections import defaultdict

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.table.labels import Fact
from variants.caching import cache_by_variant
from variants.cards import RANK_CODES, RANKS, SUITS
from variants.language.messages import CardName, Listing, Phrase, Rank, Suit, Term, Wording, wording
from variants.rules.variant import Variant
from variants.words.pile_names import pile_name

COUNTS = 200  # above 100, plural rules go by the last two digits


class Spoken(Phrase):
    """An answer to Read the pile, List the legal moves or Find a card."""

    FACE_DOWN = "{count} face down"
    PILE = "{pile:capital}, from the top: {cards}."
    EMPTY_PILE = "{pile:capital} is empty."
    TRANSFER = "{card} to {pile}"
    PAIR = "{card} with the {other}"
    MOVES = "{count} legal move: {moves}.", "{count} legal moves: {moves}."
    SEMICOLON = "{first}; {last}"
    NO_MOVES = "No legal moves."
    LABEL = "{label}."
    NOT_FOUND = "No such card is face up."
    NOT_A_CARD = "Name a card by its rank, its suit or both."


class Typed(Phrase):
    """What may be typed into Find a card. Keep the order and the commas. Spaces part synonyms."""

    TYPED_RANKS = (
        "ace aces, two twos, three threes, four fours, five fives, six sixes, seven sevens, "
        "eight eights, nine nines, ten tens, jack jacks, queen queens, king kings"
    )
    TYPED_SUITS = "club clubs, diamond diamonds, heart hearts, spade spades"
    TYPED_FILLERS = "the of"


def for_reader(variant: Variant) -> SafeString:
    return _for_reader(variant, wording())


@cache_by_variant
def _for_reader(variant: Variant, words: Wording) -> SafeString:
    patterns = []
    for phrase in (*Spoken, *Typed, CardName.CARD, Listing.COMMA, Fact.SELECTED):
        key, term = phrase.name.lower().replace("_", "-"), phrase.term()
        patterns += [(key, *form) for form in _plural_forms(words, term)]
    names: dict[str, object] = {f"rank {RANK_CODES[n - 1]}": Rank(n) for n in RANKS}
    names |= {f"suit {suit}": Suit(suit) for suit in SUITS}
    names |= {f"pile {pile}": pile_name(variant, pile) for pile in variant.slots}
    for key, name in names.items():
        forms = words.forms(name).items()
        written = "|".join(f"{form}={text}" if form else text for form, text in forms)
        patterns.append((key, "", written))
    return format_html_join("", '<p data-key="{}"{}>{}</p>', patterns)


def _plural_forms(words: Wording, term: Term) -> list[tuple[str, str]]:
    """Each with an attribute that lists its counts, but for the commonest, which is first."""
    counts = defaultdict(list)
    for count in range(COUNTS if term.plural else 1):
        counts[words.pattern(term, count)].append(str(count))
    usual, *others = sorted(counts, key=lambda pattern: -len(counts[pattern]))
    listed = [(format_html(' data-counts="{}"', " ".join(counts[text])), text) for text in others]
    return [("", usual), *listed]
