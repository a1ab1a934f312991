"""How a variant's reserves are dealt and played."""

from collections.abc import Iterator

from variants.assists import figures
from variants.language.messages import Message, Phrase
from variants.position import COLUMN, RESERVE, Position
from variants.rules.description import Lift, PileRule
from variants.rules.variant import Variant
from variants.words.pile_names import the_reserve
from variants.words.rules_page.phrases import Dealt, Played


class Reserved(Phrase):
    """A rule of the reserves."""

    STARTS_EMPTY = "The {reserve} starts empty."
    ALL_START_EMPTY = "The {piles} reserves start empty."
    ONE_CARD = "One card starts the {reserve}."
    FACE_UP = "The {reserve} is a pile of {count} cards, all face up."
    FACE_DOWN = "The {reserve} is a pile of {count} cards, all face down."
    TOP_FACE_UP = "The {reserve} is a pile of {count} cards, with only its top card face up."
    PILES = (
        "There are {piles} reserves of one card.",
        "There are {piles} reserves of {count} cards.",
    )
    UNEVEN_PILES = "There are {piles} reserves, with {cards} cards in all."
    PILES_FACE_UP = "Their cards are all face up."
    PILES_HIDDEN = "Only the top card of each reserve is face up."

    TOPS_PLAY = "The top card of each reserve can be played, but you cannot move a card onto one."
    TOP_GOES_HOME = "The top card of the {reserve} can be played only to a foundation."
    ONLY_REFILLS = (
        "The reserve only fills spaces, until one card is left in it. That card lies face up, and "
        "can be played."
    )
    TOPS_PLAY_AND_MORE = "The top card of each reserve can be played."
    TAKES_ANY = "An empty reserve takes any one card."
    STOCK_REFILLS = (
        "An empty reserve is filled at once from the stock. Once that has run out, it takes any "
        "one card."
    )

    POCKET = "The pocket, while it is empty, takes a {word}'s top card or cards that move together."
    POCKET_OPENS = "It opens only when the stock has run out."
    POCKET_GIVES = (
        "The pocket's top card can go to a foundation. One or more of its top cards can go to a "
        "{word} where they fit."
    )
    POCKET_GIVES_ALL = (
        "The pocket's top card can go to a foundation, but its cards go to a {word} only all "
        "together."
    )


def as_dealt(variant: Variant, dealt: Position) -> Iterator[Message]:
    piles = [dealt[pile] for pile in variant.description.by_kind.get(RESERVE, ())]
    shown, sizes = {card.face_up for pile in piles for card in pile}, {*map(len, piles)}
    if len(piles) == 1:
        by_size = {0: Reserved.STARTS_EMPTY, 1: Reserved.ONE_CARD}
        one_way = Reserved.FACE_UP if True in shown else Reserved.FACE_DOWN
        phrase = by_size.get(len(piles[0]), Reserved.TOP_FACE_UP if len(shown) > 1 else one_way)
        yield phrase(reserve=the_reserve(variant), count=len(piles[0]))
    elif figures.has_loose_reserve(variant):
        yield Dealt.RESERVES(cards=len(piles))
    elif sizes == {0}:
        yield Reserved.ALL_START_EMPTY(piles=len(piles))
    elif piles:
        phrase = Reserved.PILES if len(sizes) == 1 else Reserved.UNEVEN_PILES
        yield phrase(piles=len(piles), count=max(sizes), cards=sum(map(len, piles)))
        if max(sizes) > 1:
            yield Reserved.PILES_HIDDEN() if False in shown else Reserved.PILES_FACE_UP()


def as_played(variant: Variant) -> Iterator[Message]:
    description, rule = variant.description, variant.description.rule_of(RESERVE)
    if not (reserves := description.by_kind.get(RESERVE)):
        return
    if figures.has_a_pocket(description):
        yield from _pocket(rule, description.word)
    elif rule.takes_cards:
        yield Reserved.TOPS_PLAY_AND_MORE()
        yield Reserved.STOCK_REFILLS() if rule.refilled_from else Reserved.TAKES_ANY()
    elif rule.lift is Lift.LAST_CARD:
        yield Reserved.ONLY_REFILLS()
    elif len(reserves) > 1:
        yield Played.RESERVES() if figures.has_loose_reserve(variant) else Reserved.TOPS_PLAY()
    elif description.rule_of(COLUMN).takes_from and not description.pairs:
        yield Reserved.TOP_GOES_HOME(reserve=the_reserve(variant))
    else:
        yield Played.RESERVE()


def _pocket(rule: PileRule, word: str) -> Iterator[Message]:
    yield Reserved.POCKET(word=word)
    if rule.needs_empty_stock:
        yield Reserved.POCKET_OPENS()
    is_whole = rule.lift is Lift.WHOLE_PILE
    yield (Reserved.POCKET_GIVES_ALL if is_whole else Reserved.POCKET_GIVES)(word=word)
