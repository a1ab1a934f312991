"""A forecast in words. They say how it was made, and claim no verdict."""

from variants.language.messages import Message, Phrase
from variants.solver.answers import Forecast


class Odds(Phrase):
    """The answer for a board with unknown cards."""

    CHANCE = "Estimated chance of a win: {percent}%."
    TRIALS = (
        "A quick player that does not peek won {wins} of {count} trial game, with the unknown "
        "cards placed at random.",
        "A quick player that does not peek won {wins} of {count} trial games, with the unknown "
        "cards placed at random.",
    )
    NO_PROOF = "This is no proof, and careful play may do better."
    NO_TIME = "There was no time for a trial game, so the chance of a win is not known."
    NO_MOVE = "No useful move was found."


def chance_in_words(forecast: Forecast) -> list[Message]:
    _, wins, trials = forecast
    if not trials:
        return [Odds.NO_TIME()]
    # Rounding must not turn a few wins into none, nor a few losses.
    percent = min(max(round(100 * wins / trials), int(wins > 0)), 100 - (wins < trials))
    return [Odds.CHANCE(percent=percent), Odds.TRIALS(wins=wins, count=trials), Odds.NO_PROOF()]
