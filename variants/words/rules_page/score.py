"""How a variant is scored."""

from variants.language.messages import Message, Phrase
from variants.rules.variant import Variant
from variants.scoring import MovesAndSuits, Runs, Stake, Standard
from variants.stocks import Draw


class Scored(Phrase):
    PROGRESS = (
        "A card scores 10 for reaching a foundation, 5 for moving from the waste to a column, "
        "and 5 for being turned up. Taking one off a foundation costs 15."
    )
    EACH_TURNOVER = "Turning the waste over costs {price}, even when Finish does it."
    LATE_TURNOVERS = "You may turn the waste over {free} times for nothing. Then it costs {price}."
    NEVER_NEGATIVE = "The score never falls below 0."
    MOVES_AND_SUITS = "You start with 500. Each move or deal costs 1, and each suit scores 100."
    RUNS = "The first card of a run scores 1, the second 2, and so on. Turning the stock ends it."
    STAKE = "A game costs 52, and each card home pays 5. Your games add up to a balance."


def the_score(variant: Variant) -> list[Message]:
    match variant.scoring:
        case Standard(pass_price=price, free_turnovers=free):
            turnover = Scored.LATE_TURNOVERS if free else Scored.EACH_TURNOVER
            stock = variant.stock
            can_cost = isinstance(stock, Draw) and (not stock.passes or stock.passes > free + 1)
            cost = [turnover(price=price, free=free)] * can_cost
            return [Scored.PROGRESS(), *cost, Scored.NEVER_NEGATIVE()]
        case MovesAndSuits():
            return [Scored.MOVES_AND_SUITS()]
        case Runs():
            return [Scored.RUNS()]
        case Stake():
            return [Scored.STAKE()]
    return []
