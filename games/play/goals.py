"""Whether a game has met the goal of its daily deal."""

from datetime import date

from games.models import Game
from variants.cards import KING
from variants.position import FOUNDATION, Position, kind_of
from variants.seeds import goals
from variants.seeds.goals import DailyGoal, GoalKind


def goal_of(game: Game, today: date) -> DailyGoal | None:
    """From its day on, so that a past day can be caught up. None if it is simply to win."""
    goal = goals.shipped().get((game.slug, game.deal))
    return goal if goal and goal.day <= today else None


def meets(game: Game, goal: DailyGoal) -> bool:
    """As the game now stands."""
    is_won = game.status == Game.Status.WON
    match goal.kind:
        case GoalKind.WIN:
            return is_won
        case GoalKind.SUIT:
            return has_whole_suit(game.current)
        case GoalKind.SCORE:
            game.count_score()
            return (game.score or 0) >= goal.target
        case GoalKind.NO_UNDO:
            return is_won and not has_gone_back(game)
        case GoalKind.MOVES:
            return is_won and game.move_count <= goal.target


def has_whole_suit(position: Position) -> bool:
    homes = (cards for pile, cards in position.items() if kind_of(pile) == FOUNDATION)
    return any(len(cards) == KING and len({card.suit for card in cards}) == 1 for cards in homes)


def has_gone_back(game: Game) -> bool:
    """Restart and playing on from a review take moves back too."""
    return bool(game.undos or game.restarted_lines or game.is_branch)
