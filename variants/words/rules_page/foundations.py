"""How a variant's foundations are built."""

from collections.abc import Iterator
from itertools import pairwise

from variants.assists import figures
from variants.cards import ACE, KING, Card
from variants.language.messages import Message, Phrase, Rank
from variants.matching import DOWN, Build
from variants.position import COLUMN, FOUNDATION
from variants.rules.description import BuildsOn, Description, Goal, PileRule
from variants.rules.piles import Order
from variants.rules.variant import Variant
from variants.words.rules_page.phrases import Played


class Home(Phrase):
    """A rule of the foundations."""

    CHOOSE_BASE = "You choose the base rank: it is that of the first card that you send home."
    OPEN_FROM_RESERVE = (
        "Your first move must take the top card of a reserve to a foundation. Its rank becomes "
        "the base rank."
    )
    FROM_BASE_IN_ANY_SUIT = (
        "Each foundation is built up from the base rank, through King and Ace, in any mix of suits."
    )
    STARTS_WITH_BASE = "Each foundation starts with the base rank, and takes all thirteen ranks."
    STARTS_WITH = "Each foundation starts with {rank:a}, and takes all thirteen ranks."
    CHOOSE_DIRECTION = (
        "You choose the direction. The first time that you build on a foundation, you may go a "
        "rank up or a rank down. All the foundations then go that way."
    )

    EACH_UP = "Each foundation is built up from {rank:a} to {last_rank:a}."
    EACH_DOWN = "Each foundation is built down from {rank:a} to {last_rank:a}."
    CENTRE_UP = "The centre foundation is built up from {rank:a} to {last_rank:a}."
    CENTRE_DOWN = "The centre foundation is built down from {rank:a} to {last_rank:a}."
    OTHERS_UP = "Each of the other foundations is built up from {rank:a} to {last_rank:a}."
    OTHERS_DOWN = "Each of the other foundations is built down from {rank:a} to {last_rank:a}."
    ONE_UP = "Foundation {number} is built up from {rank:a} to {last_rank:a}."
    ONE_DOWN = "Foundation {number} is built down from {rank:a} to {last_rank:a}."
    TIMES = "Then it starts again, for {count} rounds in all."
    UP_FROM_ACE = "Each suit has a foundation that is built up from its Ace."
    DOWN_FROM_KING = "Each suit also has one that is built down from its King."
    MEET = "The two share the suit's cards, and may meet at any rank."
    TO_THE_HOUR = (
        "Each foundation stands at an hour of the clock, and is built up until its top card shows "
        "that hour. An Ace is 1, a Jack 11 and a Queen 12."
    )
    UP_TO = "The foundations are built up, and each ends with {rank:a}."
    STANDS_ALONE = "Only the {card} on foundation {number} stays alone, and takes nothing."
    IN_SUIT = "Every foundation keeps to one suit."
    IN_ANY_SUIT = "Suits do not matter on the foundations."
    ACE_ON_KING = "On a foundation, an Ace follows a King."
    KING_ON_ACE = "On a foundation, a King follows an Ace."

    FIRST_TAKES_SUIT = "The first foundation takes any card of its suit, in any order."
    NEXT_STARTS = "A card of the base rank starts the next foundation, which keeps to that suit."
    RANK_ABOVE = (
        "Each later foundation takes a card of its suit only if that rank already lies in the "
        "foundation just before it."
    )
    ONLY_ACES = "An Ace goes to the foundation, which takes nothing else."

    CROSSES = "A foundation's top card may cross to one that runs the other way, if it fits there."
    CROSSES_TO_CENTRE = (
        "The top card of a foundation that runs the other way may cross to the first foundation, "
        "if it fits. The next card there must then come from elsewhere."
    )


def the_base(description: Description) -> Iterator[Message]:
    if description.opens_from_reserve:
        yield Home.OPEN_FROM_RESERVE()
    elif description.chooses_base:
        yield Home.CHOOSE_BASE()


def the_foundations(variant: Variant) -> Iterator[Message]:
    description, home = variant.description, variant.description.rule_of(FOUNDATION)
    if home.at_once == KING:
        yield Played.WHOLE_SUITS()
    elif description.goal is Goal.PILES_IN_ORDER:
        yield from (Home.ONLY_ACES(), Played.STAYS_HOME())
    elif figures.is_built_card_by_card(description):
        yield from _order(variant, home)
        yield from _leaving(description)


def _order(variant: Variant, home: PileRule) -> Iterator[Message]:
    description, base = variant.description, figures.fixed_base(variant)
    is_in_suit = bool(home.build and home.build.suits is Build.SAME_SUIT)
    suits = Home.IN_SUIT() if is_in_suit else Home.IN_ANY_SUIT()
    if orders := figures.own_orders(description):
        yield from (*_own_orders(variant, orders), suits, *_corners_turned(orders))
        return
    if figures.takes_ranks_above(description):
        yield from (Home.FIRST_TAKES_SUIT(), Home.NEXT_STARTS(), Home.RANK_ABOVE())
    elif description.names_foundations:
        builds = (description.piles[pile].build for pile in variant.foundations)
        yield Played.HOME_IN_STEPS(steps=tuple(build.steps[0] for build in builds if build))
    elif home.builds_on is BuildsOn.ONE_DIRECTION:
        yield Home.STARTS_WITH(rank=Rank(base)) if base else Home.STARTS_WITH_BASE()
        yield from (Home.CHOOSE_DIRECTION(), Played.WRAPS(), suits)
    elif base == ACE:
        yield Played.HOME_FROM_ACE() if is_in_suit else Played.HOME_IN_ANY_SUIT()
    elif base:
        order = home.order(base)
        yield from (*_from_to(Home.EACH_UP, order), Home.ACE_ON_KING(), suits)
    else:
        yield Played.HOME_FROM_BASE() if is_in_suit else Home.FROM_BASE_IN_ANY_SUIT()
    if home.suit and len(variant.foundations) == 8:
        yield Played.TWO_HOMES()


def _own_orders(variant: Variant, orders: list[Order]) -> Iterator[Message]:
    description, dealt = variant.description, variant.deal(1)

    def of_pile(index: int, up: Home, down: Home) -> Iterator[Message]:
        phrase = down if _goes_down(description.piles[variant.foundations[index]]) else up
        return _from_to(phrase, orders[index], number=index + 1)

    ends = {order[-1] for order in orders if len(order) > 1}
    alone = [n for n, order in enumerate(orders) if len(order) == 1]
    is_dealt = all(dealt[home] for home in variant.foundations)
    are_all_up = not any(_goes_down(description.piles[home]) for home in variant.foundations)
    if len({*orders}) == 1:
        yield from of_pile(0, Home.EACH_UP, Home.EACH_DOWN)
    elif figures.runs_both_ways(description):
        yield from (Home.UP_FROM_ACE(), Home.DOWN_FROM_KING())
        if description.size < sum(map(len, orders)):
            yield Home.MEET()
    elif figures.has_a_centre(description):
        yield from of_pile(0, Home.CENTRE_UP, Home.CENTRE_DOWN)
        yield from of_pile(1, Home.OTHERS_UP, Home.OTHERS_DOWN)
    elif figures.is_a_clock(description) and is_dealt and are_all_up:
        yield Home.TO_THE_HOUR()
    elif len(ends) == 1 >= len(alone) and is_dealt and are_all_up and max(map(len, orders)) <= KING:
        yield Home.UP_TO(rank=Rank(*ends))
        for index in alone:
            card = dealt[variant.foundations[index]][0]
            yield Home.STANDS_ALONE(card=Card(*card[:2]), number=index + 1)
    else:
        for index in range(len(orders)):
            yield from of_pile(index, Home.ONE_UP, Home.ONE_DOWN)


def _goes_down(home: PileRule) -> bool:
    return bool(home.build and home.build.steps == DOWN)


def _from_to(phrase: Home, order: Order, **others: int) -> Iterator[Message]:
    yield phrase(rank=Rank(order[0]), last_rank=Rank(order[-1]), **others)
    if (times := order.count(order[0])) > 1:
        yield Home.TIMES(count=times)


def _corners_turned(orders: list[Order]) -> Iterator[Message]:
    """Within one round of a foundation's ranks."""
    steps = {step for order in orders for step in pairwise(dict.fromkeys(order))}
    if (KING, ACE) in steps:
        yield Home.ACE_ON_KING()
    if (ACE, KING) in steps:
        yield Home.KING_ON_ACE()


def _leaving(description: Description) -> Iterator[Message]:
    if not (kinds := figures.kinds_reached_from_home(description)):
        yield Played.STAYS_HOME()
    if COLUMN in kinds:
        yield Played.COMES_BACK(word=description.word)
    if FOUNDATION in kinds:
        is_one_way = description.rule_of(FOUNDATION).rests_after_crossing
        yield Home.CROSSES_TO_CENTRE() if is_one_way else Home.CROSSES()
