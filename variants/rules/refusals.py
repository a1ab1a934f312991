"""Why a move is refused. The description has already decided that it is."""

from variants.cards import KING, Card, Cards
from variants.dealing import ONE_DECK
from variants.language.messages import Message, Phrase, Rank
from variants.matching import DOWN, EITHER_WAY, EQUAL, Build, Face, Match
from variants.position import CELL, COLUMN, FOUNDATION, STOCK, WASTE, Position, kind_of
from variants.rules.description import BuildsOn, Description, Goal, Lift, Space

Reason = Message | str  # a game with a rule of its own may give its own words


class Refusal(Phrase):
    """Why a move is refused. The full stop is added by Notice.REFUSED."""

    NO_STOCK = "This game has no stock"
    NO_PAIRS = "Cards are not paired in this game"
    NO_SUCH_PILE = "This game has no such pile"
    EMPTY_PILE = "That pile is empty"
    TOO_FEW_CARDS = "There are not that many cards there"
    FACE_DOWN = "That card is face down"
    STILL_COVERED = "The {card} is still covered"
    ALREADY_THERE = "That card is already there"
    ALREADY_IN_A_CELL = "That card is already in a cell"
    NOT_A_TARGET = "Cards cannot be moved there"

    STAYS_HOME = "Cards do not come back off a foundation"
    OUT_OF_THE_GAME = "Those cards are out of the game"
    STAYS_ON_THE_WASTE = "Nothing leaves the waste"
    ONLY_TOP_MOVES = "The {card} is covered. Only the top card can move"
    ONLY_TOP_PLAYS = "The {card} is covered. Only the top card can be played"
    ONLY_TOP_PAIRS = "Only the top card can be played"
    ONLY_TOP_OR_ALL = "Only the top card or the whole {word} can move"
    NO_RUN = "Cards move together only when they run down"
    NO_RUN_IN_COLOURS = "Cards move together only when they run down in alternating colours"
    NO_RUN_IN_COLOUR = "Cards move together only when they run down in one colour"
    NO_RUN_IN_SUIT = "Cards move together only when they run down in one suit"
    NO_RUN_IN_OTHER_SUITS = "Cards move together only when they run down, each on another suit"
    NOT_DEALT = "That card must be dealt from the stock first"
    ONLY_TOGETHER = "Those cards go there only all together"
    ONLY_WHOLE = "A {word} moves onto another only as a whole"
    ONLY_REFILLS = "The reserve only fills spaces, until one card is left in it"

    BASE_FIRST = "First choose the base rank: move a card from a reserve to its foundation"
    SPACE_FIRST = "First fill the empty {word} from a reserve"
    WASTE_OR_STOCK_FIRST = "First fill the empty {word} from the waste or the stock"
    STOCK_FIRST = "No card can go there until the stock is empty"
    ONE_CROSSING = "The next card there cannot come from another foundation"
    SPACE_TAKES_ONE = "An empty {word} takes only one card"
    SPACE_FROM_WASTE = "Only a card from the waste can fill an empty {word}"
    SPACE_FROM_COLUMN = "Only a card from a {word} can go there"
    RESERVES_FIRST = "The waste cannot fill an empty {word} until the reserves are empty"
    ONLY_AN_EMPTY_RESERVE = "A reserve takes cards only when it is empty"
    ONLY_AN_EMPTY_POCKET = "The pocket takes cards only when it is empty"
    ONLY_HOME = "That card can go only to a foundation"
    STAYS_PUT = "That card cannot move to that pile"
    WRONG_START = "Nothing goes on that pile, as it does not start with {rank:a}"
    PILE_NEEDS = "That pile needs the {card}"
    PILE_FULL = "That pile is complete"

    NO_MERCI = "No buried card may be drawn out in this game"
    MERCI_USED = "You have already drawn out a buried card"
    REDEALS_FIRST = "A buried card may be drawn out only after the last redeal"
    NOT_BURIED = "Only a card that is buried in a {word} can be drawn out"

    GOES_ON_RANK = "The {card} goes on {ranks:a,or}"
    GOES_ON_BLACK = "The {card} goes on a black {rank}"
    GOES_ON_RED = "The {card} goes on a red {rank}"
    GOES_ON_OTHER_COLOUR = "The {card} goes on {ranks:a,or} of the other colour"
    GOES_ON_SAME_COLOUR = "The {card} goes on {ranks:a,or} of its own colour"
    GOES_ON_OTHER_SUIT = "The {card} goes on {ranks:a,or} of any other suit"
    GOES_ON_CARD = "The {card} goes on the {target}"
    GOES_ON_EITHER_CARD = "The {card} goes on the {target} or the {other}"
    NEEDS_A_SPACE = "The {card} cannot go on another card. It needs an empty {word}"
    NEEDS_ITS_FOUNDATION = "The {card} cannot go on another card. It needs its foundation"
    NOT_REFILLED = "Empty {word:plural} cannot be refilled"
    ONLY_THE_STOCK = "Only a deal from the stock can fill an empty {word}"
    ONLY_A_REDEAL = "Only a redeal can fill an empty {word}"
    ONLY_A_KING = "Only a King can fill an empty {word}"
    ONLY_A_RANK = "Only {rank:a} can fill an empty {word}"
    FULL = "A {word} holds at most {count} cards"
    ONLY_INTO_A_SPACE = "A card can move only to an empty {word}"
    ONLY_FROM_THE_WASTE = "A card in a {word} can go only to a foundation"
    ONE_OR_THREE_AWAY = "A card goes only on one that is next to it, or three places away"
    ONE_OR_THREE_BACK = "A card goes only on the one just before it, or on the third before it"
    NOTHING_SHARED = "The {card} needs a card of its own suit or rank"
    NO_ROOM_FOR_RUN = (
        "That run has {length} cards, and there is room to move only {count} card",
        "That run has {length} cards, and there is room to move only {count} cards",
    )

    ONLY_INTO_A_GAP = "A card can move only into a gap"
    ROW_STARTS_WITH_TWO = "Only a 2 can start a row"
    GAP_AFTER_GAP = "Nothing fits a gap that follows another gap"
    DEAD_GAP = "Nothing fits the gap after {rank:a}"
    GAP_NEEDS = "That gap needs the {card}"

    ONE_CARD_IN_A_CELL = "A free cell holds only one card"
    NO_FREE_CELL = "No cell is free"
    HOME_ONE_AT_A_TIME = "Cards go to a foundation one at a time"
    FOUNDATION_NEEDS = "The foundation needs the {card} first"
    FOUNDATION_FULL = "That foundation is complete"
    FOUNDATIONS_NEED = "The foundations need {ranks:a,or}"
    FOUNDATION_STARTS = "That foundation starts with {ranks:a,or}"
    FOUNDATION_TAKES = "That foundation needs the {card}"
    RANK_NOT_ABOVE = "The {card} must wait until the foundation before its own has {rank:a}"
    ONLY_RANK_HOME = "Only {rank:a} can go to the foundation"
    NOT_OUTRANKED = "No higher card of its suit is showing, so the {card} stays"
    ONLY_A_WHOLE_SUIT = "Only a whole suit, King to Ace, leaves the table"
    WASTE_TAKES = "The {card} takes {ranks:a,or}"
    WASTE_TAKES_NOTHING = "Nothing can be played on {rank:a}"

    LEAVE_IN_PAIRS = "Cards leave in pairs"
    NEEDS_A_PARTNER = "The {card} needs {ranks:a,or}"
    PAIR_OF_ONE = "A pair needs two cards"
    PAIR_IS_WRITTEN = "That pair is written {move}"
    WRONG_TOTAL = "Those two add up to {total}, not {wanted}"
    NOT_THE_SAME_RANK = "A pair is two cards of the same rank"
    NO_PAIR = "Those two cards are not a pair"
    NOT_TOUCHING = "The two cards must touch, by a side or a corner"


_NO_RUN = {
    Build.ANY_SUIT: Refusal.NO_RUN,
    Build.OTHER_COLOUR: Refusal.NO_RUN_IN_COLOURS,
    Build.SAME_COLOUR: Refusal.NO_RUN_IN_COLOUR,
    Build.SAME_SUIT: Refusal.NO_RUN_IN_SUIT,
    Build.OTHER_SUIT: Refusal.NO_RUN_IN_OTHER_SUITS,
}


def of_lift(description: Description, pile: str, cards: Cards) -> Message:
    rule, builds = description.piles[pile], bool(description.rule_of(COLUMN).build)
    goes_home = description.goal is Goal.ALL_HOME and not description.pairs
    if rule.lift is Lift.NOTHING:
        if kind_of(pile) == FOUNDATION:
            return Refusal.STAYS_HOME() if goes_home else Refusal.OUT_OF_THE_GAME()
        if pile == STOCK:
            return Refusal.NOT_DEALT()
        return Refusal.STAYS_ON_THE_WASTE() if pile == WASTE else Refusal.FACE_DOWN()
    if rule.lift is Lift.ONE_CARD_OR_ALL:
        return Refusal.ONLY_TOP_OR_ALL(word=description.word)
    if rule.lift is Lift.WHOLE_PILE:
        return of_splitting(description, pile)
    if rule.lift is Lift.RUN and rule.run:
        return _NO_RUN[rule.run.suits]()
    if builds:
        return Refusal.ONLY_TOP_MOVES(card=cards[0])
    return Refusal.ONLY_TOP_PAIRS() if description.pairs else Refusal.ONLY_TOP_PLAYS(card=cards[0])


def of_splitting(description: Description, pile: str) -> Message:
    """Of a column or a pocket whose cards move all together."""
    is_column = kind_of(pile) == COLUMN
    return Refusal.ONLY_WHOLE(word=description.word) if is_column else Refusal.ONLY_TOGETHER()


def of_source(description: Description, source: str, target: str) -> Message:
    if kind_of(source) == FOUNDATION:
        return Refusal.STAYS_PUT()
    if description.piles[target].closes_up:
        is_free = description.jumps_forward
        return Refusal.ONE_OR_THREE_AWAY() if is_free else Refusal.ONE_OR_THREE_BACK()
    if kind_of(source) != COLUMN:
        return Refusal.ONLY_HOME()
    return Refusal.ONLY_FROM_THE_WASTE(word=description.word)


def of_column(description: Description, position: Position, cards: Cards, column: str) -> Message:
    rule, card, word = description.piles[column], cards[0], description.word
    if rule.builds_on is BuildsOn.LEFT_NEIGHBOUR:
        return _of_gap(description, position, column)
    if card[:2] in description.wanted(position, column):
        if 0 < rule.holds < len(position[column]) + len(cards):
            return Refusal.FULL(word=word, count=rule.holds)
        longest = description.longest_run(position, column)
        return Refusal.NO_ROOM_FOR_RUN(length=len(cards), count=longest)
    if not position[column]:
        if rule.space in (Space.BELOW_BASE, Space.OWN_RANK):
            return Refusal.ONLY_A_RANK(rank=Rank(*rule.first_ranks(position.base)), word=word)
        if rule.space is not Space.NOTHING:
            return Refusal.ONLY_A_KING(word=word)
        if (stock := description.stock) and stock.fills_spaces and not stock.objection(position):
            phrase = Refusal.ONLY_THE_STOCK if STOCK in position else Refusal.ONLY_A_REDEAL
            return phrase(word=word)
        return Refusal.NOT_REFILLED(word=word)
    if not rule.build:
        return Refusal.ONLY_INTO_A_SPACE(word=word)
    if 0 < rule.holds <= len(position[column]):
        return Refusal.FULL(word=word, count=rule.holds)
    if rule.builds_on is BuildsOn.RIGHT_START:
        if not rule.is_started_rightly(position[column]):
            return Refusal.WRONG_START(rank=Rank(rule.first_rank))
        wanted = description.wanted(position, column)
        return Refusal.PILE_NEEDS(card=Card(*min(wanted))) if wanted else Refusal.PILE_FULL()
    if rule.build.or_same_suit:
        return Refusal.NOTHING_SHARED(card=card)
    if rule.build.target_ranks(card.rank):
        return _goes_on(rule.build, card)
    if rule.space is Space.NOTHING:
        return Refusal.NEEDS_ITS_FOUNDATION(card=card)
    return Refusal.NEEDS_A_SPACE(card=card, word=word)


def _goes_on(build: Match, card: Card) -> Message:
    ranks = tuple(map(Rank, build.target_ranks(card.rank)))
    if build.suits is Build.ANY_SUIT:
        return Refusal.GOES_ON_RANK(card=card, ranks=ranks)
    if build.suits is Build.SAME_SUIT:
        onto, *others = (Card(rank, card.suit) for rank in ranks)
        if others:
            return Refusal.GOES_ON_EITHER_CARD(card=card, target=onto, other=others[0])
        return Refusal.GOES_ON_CARD(card=card, target=onto)
    if build.suits is Build.OTHER_SUIT:
        return Refusal.GOES_ON_OTHER_SUIT(card=card, ranks=ranks)
    if build.steps != DOWN:
        is_same = build.suits is Build.SAME_COLOUR
        phrase = Refusal.GOES_ON_SAME_COLOUR if is_same else Refusal.GOES_ON_OTHER_COLOUR
        return phrase(card=card, ranks=ranks)
    needs_red = card.is_red == (build.suits is Build.SAME_COLOUR)
    phrase = Refusal.GOES_ON_RED if needs_red else Refusal.GOES_ON_BLACK
    return phrase(card=card, rank=ranks[0])


def _of_gap(description: Description, position: Position, place: str) -> Message:
    neighbour = description.piles[place].left_neighbour
    if position[place]:
        return Refusal.ONLY_INTO_A_GAP()
    if not neighbour:
        return Refusal.ROW_STARTS_WITH_TWO()
    if wanted := description.wanted(position, place):
        return Refusal.GAP_NEEDS(card=Card(*min(wanted)))
    before = position.top(neighbour)
    return Refusal.DEAD_GAP(rank=Rank(before.rank)) if before else Refusal.GAP_AFTER_GAP()


def of_foundation(description: Description, position: Position, cards: Cards) -> Message:
    card = cards[0]
    if description.rule_of(FOUNDATION).at_once == KING:
        return Refusal.ONLY_A_WHOLE_SUIT()
    if description.rule_of(FOUNDATION).builds_on is BuildsOn.ANY_COLUMN:
        return Refusal.NOT_OUTRANKED(card=card)
    if description.pairs:
        partners = description.pairs.ranks_on(card.rank) if description.pairs.total else ()
        if not partners:
            return Refusal.LEAVE_IN_PAIRS()
        return Refusal.NEEDS_A_PARTNER(card=card, ranks=tuple(map(Rank, partners)))
    if len(cards) > 1:
        return Refusal.HOME_ONE_AT_A_TIME()
    wanted, home = description.wanted_at_home(position), description.rule_of(FOUNDATION)
    if home.builds_on is BuildsOn.NONE:
        return Refusal.ONLY_RANK_HOME(rank=Rank(*home.first_ranks(position.base)))
    if home.builds_on is BuildsOn.RANK_ABOVE:
        tops = filter(None, map(position.top, description.by_kind[FOUNDATION]))
        if any(top.suit == card.suit for top in tops):
            return Refusal.RANK_NOT_ABOVE(card=card, rank=Rank(card.rank))
        return Refusal.FOUNDATION_NEEDS(card=Card(position.base, card.suit))
    is_by_suit = home.suit and home.build and home.build.suits is Build.SAME_SUIT
    if wanted and not is_by_suit:
        if len(homes := description.by_kind[FOUNDATION]) == 1:
            return of_spare_pile(description, position, cards, homes[0])
        return Refusal.FOUNDATIONS_NEED(ranks=tuple(sorted({Rank(rank) for rank, _ in wanted})))
    # Of a suit's two foundations, the one that will be ready for the card sooner.
    ranks = [rank for rank, suit in wanted if suit == card.suit]
    if not ranks:
        return Refusal.NOT_A_TARGET()
    step = description.direction(position) if home.builds_on is BuildsOn.ONE_DIRECTION else 1
    ways = (step,) if step else EITHER_WAY
    nearest = min(sorted(ranks), key=lambda r: min((card.rank - r) * way % KING for way in ways))
    return Refusal.FOUNDATION_NEEDS(card=Card(nearest, card.suit))


def of_reserve(description: Description, position: Position, reserve: str) -> Message:
    if not position[reserve]:
        return Refusal.NOT_A_TARGET()
    is_pocket = description.piles[reserve].is_a_pocket
    return Refusal.ONLY_AN_EMPTY_POCKET() if is_pocket else Refusal.ONLY_AN_EMPTY_RESERVE()


def of_spare_pile(
    description: Description, position: Position, cards: Cards, target: str
) -> Message:
    if target == CELL:
        return Refusal.ONE_CARD_IN_A_CELL() if len(cards) > 1 else Refusal.NO_FREE_CELL()
    build, top = description.piles[target].build, position.top(target)
    if kind_of(target) == FOUNDATION and len(cards) > 1:
        return Refusal.HOME_ONE_AT_A_TIME()
    wanted = description.wanted(position, target)
    if len(wanted) == 1:
        if _is_all_home(description, position, face := min(wanted)):  # two foundations have met
            return Refusal.FOUNDATION_FULL()
        return Refusal.FOUNDATION_TAKES(card=Card(*face))
    if wanted and not top:
        return Refusal.FOUNDATION_STARTS(ranks=tuple(sorted({Rank(rank) for rank, _ in wanted})))
    if not (build and top):
        return Refusal.NOT_A_TARGET()
    if 0 < description.piles[target].holds <= len(position[target]):
        return Refusal.FOUNDATION_FULL()
    if ranks := build.ranks_on(top.rank):
        return Refusal.WASTE_TAKES(card=top, ranks=tuple(map(Rank, ranks)))
    return Refusal.WASTE_TAKES_NOTHING(rank=Rank(top.rank))


def _is_all_home(description: Description, position: Position, face: Face) -> bool:
    homes = (position[home] for home in description.by_kind[FOUNDATION])
    copies = sum(card[:2] == face for cards in homes for card in cards)
    return copies * len(ONE_DECK) >= description.size


def of_pair(description: Description, first: Card, second: Card) -> Message:
    if not description.pairs:
        return Refusal.NO_PAIRS()
    if description.pairs.allows(first, second):
        return Refusal.NOT_TOUCHING()
    if description.pairs.total not in (0, total := first.rank + second.rank):
        return Refusal.WRONG_TOTAL(total=total, wanted=description.pairs.total)
    is_by_rank = description.pairs == Match(EQUAL)
    return Refusal.NOT_THE_SAME_RANK() if is_by_rank else Refusal.NO_PAIR()
