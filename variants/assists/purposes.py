"""Why a line makes its next move, as a player would say it, and only from what has been seen."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from variants.assists import effects, figures
from variants.assists.chains import longest_chains
from variants.assists.foresight import Foresight
from variants.assists.steps import Step
from variants.cards import Card
from variants.language.messages import Phrase
from variants.moves import DEAL, Merci, Move, Pair, Transfer, goes_home
from variants.position import COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.rules.description import Lift, Space
from variants.rules.safe_cards import only_moves_a_space
from variants.rules.variant import Variant
from variants.stocks import Rotate

PLAIN = "plain"  # the code of a move for which there is no short reason


class Aim(Phrase):
    """A move with the reason for it. Saved games hold these names."""

    WIN = "{move}, to win the game"
    FINISH_SUIT = "{move}, to finish a suit"
    LONGEST_CHAIN = "{move}, for the longest chain in sight"
    LONGEST_PILE = "{move}, to dig where the most cards lie face down"
    TURN_UP = "{move}, to turn up a card"
    SAFE_HOME = "{move}, which is safe, as no card needs to be built on it"
    ROOM_FOR_KING = "{move}, to make room for the {card}"
    EMPTY = "{move}, to empty a {word}"
    FREE_CELL = "{move}, to free a cell"
    IN_SUIT = "{move}, to build in suit"
    SETTLE = "{move}, to put it in its final place"
    FREE_PLACE = "{move}, to make room for a card from the waste"
    EMPTY_POCKET = "{move}, to empty the pocket"
    SET_BASE = "{move}, to make its rank the base rank"
    SET_UP = "{move}, to have all the foundations built up"
    SET_DOWN = "{move}, to have all the foundations built down"
    PLAY_IT = "{move}, so that it can be played"
    UNBURY = "{move}, so that the {card} no longer blocks it"
    REACH = "{move}, to reach the {card}"
    TOWARDS_SUIT = "{move}, as a step towards finishing a suit"
    TOWARDS_TURN_UP = "{move}, as a step towards turning up a card"
    TOWARDS_EMPTY = "{move}, as a step towards emptying a {word}"
    TOWARDS_IN_SUIT = "{move}, as a step towards building in suit"
    MAKE_PLACE = "{move}, to make a place for the {card}"
    UNCOVER = "{move}, to uncover the {card}"
    FILL_TO_DEAL = "{move}, as you cannot deal while a {word} is empty"
    BRING_IN = "{move}, so that the {card} takes its place"
    START_HOME = "{move}, to start a foundation"
    OPEN_RANK = "{move}, to open its rank for the next foundation"
    BEAT_DEAL = "{move}, before the next deal covers it"
    USE_RESERVE = "{move}, to use up the {reserve}"
    LONGER_RUN = "{move}, to build a longer run"
    CLEAR_WASTE = "{move}, so that you can turn the next card"
    USE_WASTE = "{move}, to keep it from being buried in the waste"
    SAVE_STOCK = "{move}, to clear a card without turning the stock"
    MAKE_GAPS = "{move}, to make room for new cards"
    ONLY_MOVE = "{move}, as there is no other move"
    NEW_CARDS = "{move}, to see new cards"
    HIDDEN_CARDS = "{move}, which only the hidden cards justify"


# What the move itself is seen to gain, so that it needs no hidden card to justify it.
SELF_EVIDENT = {
    *(Aim.WIN, Aim.FINISH_SUIT, Aim.LONGEST_CHAIN, Aim.LONGEST_PILE, Aim.TURN_UP, Aim.SAFE_HOME),
    *(Aim.ROOM_FOR_KING, Aim.EMPTY, Aim.IN_SUIT, Aim.SETTLE, Aim.ONLY_MOVE),
}


class Purpose(NamedTuple):
    aim: Aim
    card: Card | None = None  # the one that the sentence names

    @property
    def stored(self) -> list[str]:
        return [self.aim.name, str(self.card)] if self.card else [self.aim.name]

    @classmethod
    def from_stored(cls, stored: list[str]) -> "Purpose | None":
        name, *card = stored
        return cls(Aim[name], *map(Card.parse, card)) if name in Aim.__members__ else None


def code_of(purpose: Purpose | None) -> str:
    """As a page's markup gives it: "turn-up"."""
    return purpose.aim.name.lower().replace("_", "-") if purpose else PLAIN


def purpose_of(
    variant: Variant, position: Position, line: Sequence[Move], *, knows_stock: bool = False
) -> Purpose | None:
    """The most telling reason that is true of the line's first move. One move is line enough."""
    sight = Foresight(variant, position, line, knows_stock=knows_stock)
    if line[0] == DEAL:
        return next(_of_dealing(sight), None)
    return next(_of_merci(sight) if isinstance(line[0], Merci) else _of_moving(sight), None)


def _of_dealing(sight: Foresight) -> Iterator[Purpose]:
    played = next((step for step in sight.steps if step.move != DEAL), None)
    for pile in played.sources if played else ():
        if played and (pile in (STOCK, WASTE) or _is_brought_up(sight, played)):
            yield Purpose(Aim.REACH, played.before[pile][-1])
    if not sight.variant.card_moves(sight.first.before):
        yield Purpose(Aim.ONLY_MOVE)
    if sight.first.is_news:
        yield Purpose(Aim.NEW_CARDS)


def _is_brought_up(sight: Foresight, played: Step) -> bool:
    """Whether a redeal without a shuffle has put the one card that is played on top."""
    if not isinstance(sight.variant.stock, Rotate) or isinstance(played.move, Merci):
        return False
    return len(played.lifted) == 1 and sight.first.before.locate(played.lifted[0].id)[1] > 1


def _of_merci(sight: Foresight) -> Iterator[Purpose]:
    step = sight.first
    if any(later.lifted[:1] == step.lifted for later in sight.steps[1:]):
        yield Purpose(Aim.PLAY_IT)
    yield from (Purpose(Aim.MAKE_PLACE, card) for card in _given_a_place(sight))
    [drawn], pile = step.lifted, step.before[step.sources[0]]
    above = [card for card in pile[: pile.index(drawn) : -1] if card.id not in sight.unseen]
    # The worst is a higher card of its suit, which cannot go home before it.
    worst = [card for card in above if card.suit == drawn.suit and card.rank > drawn.rank]
    yield from (Purpose(Aim.UNBURY, card) for card in worst + above)


def _of_moving(sight: Foresight) -> Iterator[Purpose]:
    variant, step = sight.variant, sight.first

    def those_true(*tests: tuple[Aim, Callable[[Variant, Step], bool]]) -> Iterator[Purpose]:
        return (Purpose(aim) for aim, is_true in tests if is_true(variant, step))

    yield from those_true((Aim.WIN, effects.wins), (Aim.FINISH_SUIT, effects.finishes_a_suit))
    yield from those_true((Aim.SET_BASE, effects.sets_the_base))
    if direction := effects.direction_set(variant, step):
        yield Purpose(Aim.SET_UP if direction > 0 else Aim.SET_DOWN)
    if _starts_longest_chain(sight):
        yield Purpose(Aim.LONGEST_CHAIN)
    yield from those_true(
        (Aim.LONGEST_PILE, effects.digs_deepest),
        (Aim.TURN_UP, effects.turns_up),
        (Aim.SAFE_HOME, effects.is_safe),
    )
    yield from (Purpose(Aim.ROOM_FOR_KING, king) for king in _kings_given_room(sight))
    yield from those_true(
        (Aim.EMPTY, effects.empties),
        (Aim.FREE_CELL, effects.frees_a_cell),
        (Aim.EMPTY_POCKET, effects.empties_the_pocket),
        (Aim.FREE_PLACE, effects.frees_a_place),
        (Aim.IN_SUIT, effects.builds_in_suit),
        (Aim.SETTLE, effects.settles),
    )
    yield from (Purpose(Aim.REACH, card) for card in _dug_for(sight, to_go_home=True))
    for aim, is_true in _LATER_AIMS.items():
        if any(is_true(variant, later) for later in sight.made_possible):
            yield Purpose(aim)
    yield from (Purpose(Aim.REACH, card) for card in _dug_for(sight, to_go_home=False))
    yield from (Purpose(Aim.MAKE_PLACE, card) for card in _given_a_place(sight))
    yield from (Purpose(Aim.UNCOVER, card) for card in _uncovered(sight))
    if card := effects.refill(variant, step):
        yield Purpose(Aim.NEW_CARDS) if card.id in sight.unseen else Purpose(Aim.BRING_IN, card)
    yield from those_true(
        (Aim.FILL_TO_DEAL, effects.fills_to_deal),
        (Aim.START_HOME, effects.starts_a_foundation),
        (Aim.OPEN_RANK, effects.opens_a_rank),
        (Aim.BEAT_DEAL, effects.beats_the_deal),
        (Aim.USE_RESERVE, effects.uses_the_reserve),
        (Aim.LONGER_RUN, effects.lengthens_a_run),
        (Aim.CLEAR_WASTE, effects.lets_the_stock_turn),
        (Aim.USE_WASTE, effects.uses_the_waste),
        (Aim.SAVE_STOCK, effects.saves_the_stock),
        (Aim.MAKE_GAPS, effects.makes_gaps),
        (Aim.ONLY_MOVE, effects.is_the_only_move),
    )


_LATER_AIMS = {
    Aim.TOWARDS_SUIT: effects.finishes_a_suit,
    Aim.TOWARDS_TURN_UP: effects.turns_up,
    Aim.TOWARDS_EMPTY: effects.empties,
    Aim.TOWARDS_IN_SUIT: effects.builds_in_suit,
}


def _starts_longest_chain(sight: Foresight) -> bool:
    if not (sight.variant.scoring and sight.variant.scoring.counts_runs):
        return False
    lengths = longest_chains(sight.variant, sight.first.before, sight.unseen)
    return lengths.get(sight.first.move, 0) == max([*lengths.values(), 2])


def _kings_given_room(sight: Foresight) -> Iterator[Card]:
    variant, step = sight.variant, sight.first
    if variant.description.rule_of(COLUMN).space is Space.KING and effects.empties(variant, step):
        for move in variant.card_moves(step.after):
            if type(move) is Transfer and move.target in step.sources:
                king = step.after[move.source][-move.count]
                is_placed = only_moves_a_space(variant, step.after, move)
                is_placed |= kind_of(move.source) == FOUNDATION
                if not is_placed and king not in step.lifted and king.id not in sight.unseen:
                    yield king


def _beneath(sight: Foresight) -> dict[int, Card]:
    """By id, the cards that have been seen and that the move helps to uncover."""
    step, description = sight.first, sight.variant.description
    piles = {*step.sources}.union(*map(description.piles_beneath, step.sources))
    piles -= {*description.by_kind[FOUNDATION]}  # nobody digs for a card that is home
    cards = (card for pile in piles for card in step.before[pile] if card not in step.lifted)
    return {card.id: card for card in cards if card.id not in sight.unseen}


def _dug_for(sight: Foresight, *, to_go_home: bool) -> Iterator[Card]:
    """The cards beneath that the line goes on to play, and could not have played where they lay."""
    variant, start, beneath = sight.variant, sight.first.before, _beneath(sight)
    moves_any_group = variant.description.rule_of(COLUMN).lift is Lift.ANY_GROUP
    for later in sight.steps[1:]:
        if isinstance(later.move, Merci):  # which needs no digging
            continue
        leaves = isinstance(later.move, Pair) or goes_home(later.move)
        if leaves == to_go_home and (leaves or not moves_any_group):
            for card in later.lifted if isinstance(later.move, Pair) else later.lifted[:1]:
                if card.id in beneath and (
                    leaves or variant.pick_up_objection(start, *start.locate(card.id))
                ):
                    yield card.turned(up=True)


def _given_a_place(sight: Foresight) -> Iterator[Card]:
    """The cards that the line goes on to put where the move has made them fit."""
    description, step = sight.variant.description, sight.first
    for later in sight.steps[1:]:
        if type(later.move) is Transfer and later.lifted[0] not in step.lifted:
            pile, face = later.landing, later.lifted[0][:2]
            is_as_left = later.before[pile] == step.after[pile]
            fits = (face in description.wanted(p, pile) for p in (step.before, step.after))
            if is_as_left and [*fits] == [False, True] and not description.piles[pile].closes_up:
                yield later.lifted[0]


def _uncovered(sight: Foresight) -> Iterator[Card]:
    """Those that lay under other piles, or that can now go home."""
    variant, step = sight.variant, sight.first
    wanted = variant.description.wanted_at_home(step.after)
    for card in sorted(_beneath(sight).values()):
        pile, depth = step.after.locate(card.id)
        is_free = depth == 1 and not variant.pick_up_objection(step.after, pile)
        is_wanted = card[:2] in wanted and figures.is_built_card_by_card(variant.description)
        if is_free and (is_wanted or variant.is_covered(step.before, pile)):
            yield card
