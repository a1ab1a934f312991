import hashlib

from django.db import models
from django.utils.translation import pgettext_lazy

from games.lookup import variant_for
from variants.assists.dead_ends import is_dead_end
from variants.cards import KING
from variants.moves import Move, parse_move
from variants.position import FOUNDATION, STOCK, Position
from variants.rules.unseen import knows_stock
from variants.rules.variant import Variant

OWN_POSITION = 0  # in place of a deal number, for a board that the player pasted
UNREADABLE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def position_key(variant: Variant, position: Position) -> str:
    """Stored as each game's start_key, so it must never change."""
    text = f"{variant.slug} {position.describe()}"
    if position.redeals or position.shuffle:
        text += f" {position.redeals} {position.shuffle}"
    if position.used:
        text += f" used {position.used}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def moves_in(steps: list[str]) -> list[Move]:
    return [*map(parse_move, " ".join(steps).split())]


def count_moves(steps: list[str]) -> int:
    """Automatic moves included, but a finished suit leaves by itself, as its score has it.

    Every click shows the number, so the moves are counted, not listed.
    """
    line = " ".join(steps)
    return len(steps) and line.count(" ") + 1 - line.count(f"-{FOUNDATION}x{KING}")


def percent_done(variant: Variant, start: Position, position: Position) -> int:
    at_start = variant.cards_left(start)
    return max(0, 100 * (at_start - variant.cards_left(position)) // at_start)


class Steps(models.Model):
    """A start, and the steps played from it. They are the truth; the position caches them."""

    class Status(models.TextChoices):
        PLAYING = "playing", pgettext_lazy("state of a game", "In progress")
        STUCK = "stuck", pgettext_lazy("state of a game", "Dead end")
        WON = "won", pgettext_lazy("state of a game", "Won")

    slug = models.SlugField(db_index=False)
    deal = models.PositiveIntegerField()  # or OWN_POSITION
    start = models.JSONField()
    # A step is a move and the automatic moves after it. Those past the cursor can be redone.
    steps = models.JSONField(default=list, blank=True)
    cursor = models.PositiveIntegerField(default=0)
    position = models.JSONField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    score = models.IntegerField(null=True, blank=True)  # of the steps played, kept for adding up
    # Lines that later moves would overwrite: those that Restart left, and a win that was undone.
    restarted_lines = models.JSONField(default=list, blank=True)
    winning_steps = models.JSONField(default=list, blank=True)

    # Card ids: those that moved last, and those that the player took back from a foundation.
    moved = models.JSONField(default=list, blank=True)
    kept_from_autoplay = models.JSONField(default=list, blank=True)

    _current: tuple[object, Position] | None = None  # `position`, and the same once it is read

    class Meta:
        abstract = True

    @classmethod
    def status_of(
        cls, variant: Variant, position: Position, *, knows_stock: bool = False
    ) -> Status:
        if variant.is_won(position):
            return cls.Status.WON
        is_dead = is_dead_end(variant, position, knows_stock=knows_stock)
        return cls.Status.STUCK if is_dead else cls.Status.PLAYING

    def status_after(self, steps: list[str], position: Position) -> Status:
        """`steps` led to the position, and say what the player has seen."""
        seen = bool(position.get(STOCK)) and knows_stock(self.variant, self.opening, steps)
        return self.status_of(self.variant, position, knows_stock=seen)

    @property
    def variant(self) -> Variant:
        return variant_for(self.slug)

    @property
    def opening(self) -> Position:
        return Position.from_json(self.start)

    @property
    def current(self) -> Position:
        if not self._current or self._current[0] is not self.position:
            self._current = self.position, Position.from_json(self.position)
        return self._current[1]

    @current.setter
    def current(self, position: Position) -> None:
        self.position = position.to_json()
        self._current = self.position, position

    @property
    def played_steps(self) -> list[str]:
        return list(self.steps[: self.cursor])

    @property
    def played_moves(self) -> list[Move]:
        return moves_in(self.played_steps)

    def count_score(self) -> None:
        scoring = self.variant.scoring
        self.score = scoring.score(self.opening, self.played_moves) if scoring else None

    @property
    def move_count(self) -> int:
        return count_moves(self.played_steps)

    @property
    def can_undo(self) -> bool:
        return bool(self.cursor or self.restarted_lines)

    @property
    def lines(self) -> list[list[str]]:
        """Each try: those that Restart left, and then this one, with any steps that were undone."""
        is_fresh_restart = self.restarted_lines and not self.cursor
        return [*self.restarted_lines] if is_fresh_restart else [*self.restarted_lines, self.steps]

    @property
    def steps_to_replay(self) -> list[str]:
        """A win, even if it has since been undone; otherwise the game as it stands."""
        is_undone = self.status != self.Status.WON and self.winning_steps
        return list(self.winning_steps) if is_undone else self.played_steps

    @property
    def has_win_to_replay(self) -> bool:
        return self.status == self.Status.WON or bool(self.winning_steps)

    @property
    def percent_done(self) -> int:
        return percent_done(self.variant, self.opening, self.current)

    @property
    def is_readable(self) -> bool:
        """As far as can be told without replaying it."""
        try:
            cards = self.moved, self.kept_from_autoplay
            lines = self.steps, self.winning_steps, self.restarted_lines, *self.restarted_lines
            return (
                tuple(self.current) == tuple(self.opening) == self.variant.piles
                and all(isinstance(field, list) for field in (*lines, *cards))
                and all(isinstance(card, int) for field in cards for card in field)
                and self.cursor <= len(self.steps)
                and all(map(str.strip, self.played_steps))
                and self.percent_done >= 0
            )
        except UNREADABLE:
            return False
