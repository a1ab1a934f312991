"""One idea of strategy for each variant, and a measure of how well a move follows it."""

from collections.abc import Callable

from variants.assists import effects, figures
from variants.assists.chains import longest_chains
from variants.assists.steps import Step, step_of
from variants.caching import cache_by_variant
from variants.cards import KING
from variants.language.messages import Phrase
from variants.moves import Move
from variants.position import COLUMN, FOUNDATION, RESERVE, Position, kind_of
from variants.rules.description import BuildsOn, Goal, Lift, Space
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant


class Idea(Phrase):
    IN_SUIT = "Where a card has a choice, build in suit: only such runs move together."
    CHAIN = "Trace each chain of cards before you click, and start the longest."
    LIVE_GAP = "Look at the gap that a move leaves, and prefer one that a card can fill."
    IN_REVERSE = "Park a card on the one that follows it on a foundation, so both leave in turn."
    CLEAR_WRONG = "First move the cards that lie in the wrong place: each leaves room for a pile."
    REFILL = "Empty a {word} whenever you can: each refill brings another card into play."
    MAKE_ROOM = "Given the choice, play from a {word}: that makes room for a card from the waste."
    RESERVE = "Play from the reserve when you have the choice: its cards are the hardest to reach."
    DIG = "Turn up hidden cards first, and dig where the most lie face down."
    UNCOVER = "Prefer the move that frees the most covered cards."
    SPACE = "Empty a {word} when you can: the space takes any card that is in your way."
    NEXT_HOME = "Find the cards that the foundations need next, and move what covers them."
    LEVEL = "Take from the longest {word:plural} first, so that you keep many cards to choose from."
    CHOICES = "Look a move ahead, and prefer the one that leaves you the most to play."


@cache_by_variant
def idea_for(variant: Variant) -> Idea:
    """The first that suits the rules. The most particular come first."""
    description, dealt = variant.description, variant.deal(1)
    column, has_piles = description.rule_of(COLUMN), not variant.one_card_places
    suits = {card.suit for card in variant.pack}
    is_hidden = any(not card.face_up for pile in variant.columns for card in dealt[pile])
    collects_suits = description.rule_of(FOUNDATION).at_once == KING
    mixes_runs = column.run and column.run.followers != column.followers and len(suits) > 1
    drains_reserve = f"{RESERVE}1" in column.refilled_from or description.opens_from_reserve
    fits = {
        Idea.IN_SUIT: collects_suits and mixes_runs,
        Idea.CHAIN: variant.scoring and variant.scoring.counts_runs,
        Idea.LIVE_GAP: column.builds_on is BuildsOn.LEFT_NEIGHBOUR,
        Idea.IN_REVERSE: has_piles and column.takes_from,
        Idea.CLEAR_WRONG: description.goal is Goal.PILES_IN_ORDER,
        Idea.RESERVE: drains_reserve and description.rule_of(RESERVE).lift is Lift.ONE_CARD,
        Idea.MAKE_ROOM: column.takes_from and column.holds == 1,
        Idea.REFILL: column.refilled_from,
        Idea.DIG: has_piles and is_hidden,
        Idea.UNCOVER: description.covers,
        Idea.SPACE: has_piles and column.space is Space.ANY_CARD,
        Idea.NEXT_HOME: figures.is_built_card_by_card(description),
        Idea.LEVEL: has_piles and not column.takes_cards,
    }
    return next((idea for idea, is_fit in fits.items() if is_fit), Idea.CHOICES)


def merits(variant: Variant, position: Position) -> dict[Move, int]:
    """For each move of cards, by the variant's idea. 0 is a move that does not follow it."""
    idea, moves = idea_for(variant), variant.card_moves(position)
    if idea is Idea.CHAIN:
        unseen = {card.id for card in unseen_cards(position, knows_stock=False)}
        return longest_chains(variant, position, unseen)
    steps = (step_of(variant, position, move) for move in moves)
    return {step.move: int(_MEASURES[idea](variant, step)) for step in steps}


def _in_suit(variant: Variant, step: Step) -> bool:
    """Of a card that could also go on another suit."""
    description, (card, *_) = variant.description, step.lifted
    others = (top for top in map(step.before.top, variant.columns) if top and top.suit != card.suit)
    followers = description.rule_of(COLUMN).followers
    has_choice = any(card[:2] in followers[target[:2]] for target in others)
    return has_choice and effects.builds_in_suit(variant, step)


def _leaves_a_live_gap(variant: Variant, step: Step) -> bool:
    return bool(variant.description.wanted(step.after, step.sources[0]))


def _parks_in_reverse(variant: Variant, step: Step) -> bool:
    """Whether some foundation has yet to take the card, and then the one beneath it."""
    if not (target := step.built_on):
        return False
    for home in variant.foundations:
        rule, wanted = variant.description.piles[home], variant.description.wanted(step.after, home)
        for _ in range(KING - 1 - len(step.after[home])):
            following = frozenset().union(*(rule.followers[face] for face in wanted))
            if step.lifted[0][:2] in wanted and target[:2] in following:
                return True
            wanted = following
    return False


def _clears_a_wrong_card(variant: Variant, step: Step) -> bool:
    source = step.sources[0]
    rule = variant.description.piles[source]
    return kind_of(source) == COLUMN and not rule.is_started_rightly(step.before[source])


def _leaves_a_place(variant: Variant, step: Step) -> bool:
    return kind_of(step.sources[0]) == COLUMN


def _brings_a_refill(variant: Variant, step: Step) -> bool:
    return effects.refill(variant, step) is not None


def _depth_dug(variant: Variant, step: Step) -> int:
    pile = step.before[step.sources[0]]
    is_dug = kind_of(step.sources[0]) == COLUMN and effects.turns_up(variant, step)
    return is_dug * sum(not card.face_up for card in pile)


def _cards_freed(variant: Variant, step: Step) -> int:
    covered = (pile for pile in variant.covered_by if variant.is_covered(step.before, pile))
    return sum(not variant.is_covered(step.after, pile) for pile in covered if step.after[pile])


def _frees_next_home(variant: Variant, step: Step) -> bool:
    top, wanted = step.after.top(step.sources[0]), variant.description.wanted_at_home(step.before)
    return bool(top and top[:2] in wanted and kind_of(step.sources[0]) == COLUMN)


def _takes_from_longest(variant: Variant, step: Step) -> bool:
    longest = max(len(step.before[pile]) for pile in variant.columns)
    return all(len(step.before[pile]) == longest for pile in step.sources)


def _choices_left(variant: Variant, step: Step) -> int:
    return 0 if step.is_news else len(variant.card_moves(step.after))


_MEASURES: dict[Idea, Callable[[Variant, Step], int]] = {
    Idea.IN_SUIT: _in_suit,
    Idea.LIVE_GAP: _leaves_a_live_gap,
    Idea.IN_REVERSE: _parks_in_reverse,
    Idea.CLEAR_WRONG: _clears_a_wrong_card,
    Idea.REFILL: _brings_a_refill,
    Idea.MAKE_ROOM: _leaves_a_place,
    Idea.RESERVE: effects.uses_the_reserve,
    Idea.DIG: _depth_dug,
    Idea.UNCOVER: _cards_freed,
    Idea.SPACE: effects.empties,
    Idea.NEXT_HOME: _frees_next_home,
    Idea.LEVEL: _takes_from_longest,
    Idea.CHOICES: _choices_left,
}
