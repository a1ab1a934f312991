"""What fills an empty column or place."""

from collections.abc import Iterator

from variants.assists import figures
from variants.language.messages import Message, Phrase, Rank
from variants.position import COLUMN, RESERVE, STOCK, WASTE
from variants.rules.description import Description, Lift, PileRule, Space, SpacesFrom
from variants.rules.variant import Variant
from variants.words.pile_names import the_reserve
from variants.words.rules_page.phrases import Played


class Filled(Phrase):
    """A rule for empty piles."""

    BY_A_KING = "Only a King may fill an empty {word}."
    BY_LAST_RANK = "Only a card of the rank just below the base rank may fill an empty {word}."
    BY_THE_WASTE = "You may fill an empty {word} with the waste's top card, or leave it for later."
    LAST_BY_RANK = "The last {word} is special: it takes only {rank:a} from the waste."
    BY_ONE_CARD = "It takes a single card, and never several together."

    FROM_WASTE = "The card must come from the waste."
    FROM_COLUMNS = "The card must come from another {word}."
    RESERVES_FIRST = "The waste's card may go there only when no reserve has a card left."
    RESERVES_AT_ONCE = "While a reserve has cards, you must fill it from one before any other move."

    FIRST_RESERVE_REFILLS = (
        "An empty {word} is filled at once from the first reserve, for as long as that lasts."
    )
    CORNER_REFILLS = (
        "The first four places are the corners. An empty corner is filled at once from the "
        "{reserve}, and is like any other place when that has run out."
    )
    WASTE_REFILLS = (
        "An empty {word} is filled at once from the waste, or from the stock while the waste is "
        "empty."
    )
    THEN_WASTE_REFILLS = (
        "After that it is filled at once from the waste, or from the stock while the waste is "
        "empty."
    )
    BY_CHOICE = (
        "An empty {word} must be filled before any other move. Put the waste's top card there, or "
        "click the stock to deal its next card there."
    )
    THEN_BY_ANY = "Once both have run out, any card may fill it."


_SPACES: dict[Space, tuple[Phrase, Phrase]] = {  # where a card carries others, and where not
    Space.NOTHING: (Played.NO_REFILLS, Played.NO_REFILLS),
    Space.ANY_CARD: (Played.ANY_REFILLS, Played.ANY_REFILLS),
    Space.KING: (Played.KING_REFILLS, Filled.BY_A_KING),
    Space.BELOW_BASE: (Played.LAST_RANK_REFILLS, Filled.BY_LAST_RANK),
}
_SOURCES = {
    SpacesFrom.WASTE: Filled.FROM_WASTE,
    SpacesFrom.COLUMNS: Filled.FROM_COLUMNS,
    SpacesFrom.RESERVES_FIRST: Filled.RESERVES_FIRST,
    SpacesFrom.RESERVES_AT_ONCE: Filled.RESERVES_AT_ONCE,
}


def empty_columns(description: Description) -> Iterator[Message]:
    column, word = description.rule_of(COLUMN), description.word
    moves_several = column.lift is not Lift.ONE_CARD
    yield from _refills(description, column)
    if description.refills_by_choice:
        yield from (Filled.BY_CHOICE(word=word), Filled.THEN_BY_ANY())
    elif column.refilled_from and column.space is Space.ANY_CARD:
        yield Filled.THEN_BY_ANY() if WASTE in column.refilled_from else Played.THEN_ANY_REFILLS()
    elif column.refilled_from and column.space is Space.NOTHING:
        yield Played.THEN_NO_REFILLS()
    elif column.space is Space.NOTHING and description.stock and description.stock.fills_spaces:
        phrase = Played.STOCK_REFILLS if STOCK in description.piles else Played.REDEAL_REFILLS
        yield phrase(word=word)
    else:
        yield _SPACES[column.space][column.space_takes_one or not moves_several](word=word)
    yield from sources_for_spaces(description)
    if column.space_takes_one and moves_several:
        yield Filled.BY_ONE_CARD()


def sources_for_spaces(description: Description) -> Iterator[Message]:
    if phrase := _SOURCES.get(description.rule_of(COLUMN).spaces_from):
        yield phrase(word=description.word)


def empty_places(variant: Variant) -> Iterator[Message]:
    """Where each holds one card, which only the waste can give it."""
    description, word = variant.description, variant.description.word
    corners = figures.corners(description)
    places = [description.piles[place] for place in variant.columns if place not in corners]
    yield from _refills(description, places[0])
    if WASTE not in places[0].refilled_from:
        yield Filled.BY_THE_WASTE(word=word)
    if corners:
        yield Filled.CORNER_REFILLS(reserve=the_reserve(variant))
    if places[-1].space is Space.OWN_RANK:
        yield Filled.LAST_BY_RANK(word=word, rank=Rank(places[-1].first_rank))


def _refills(description: Description, rule: PileRule) -> Iterator[Message]:
    word = description.word
    if from_reserve := f"{RESERVE}1" in rule.refilled_from:
        is_alone = len(description.by_kind[RESERVE]) == 1
        yield (Played.RESERVE_REFILLS if is_alone else Filled.FIRST_RESERVE_REFILLS)(word=word)
    if WASTE in rule.refilled_from:
        yield Filled.THEN_WASTE_REFILLS() if from_reserve else Filled.WASTE_REFILLS(word=word)
