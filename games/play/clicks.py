"""From clicks to moves. The rules say what is legal; this says what the player meant."""

from collections.abc import Callable
from functools import cached_property, lru_cache

from games.models import Game
from games.models.preferences import Preferences
from games.play import narration
from games.play.history import History
from games.play.inputs import Input, Verb
from games.play.narration import Narration
from games.play.notices import Cannot, Notice
from variants import IllegalMove
from variants.assists.autoplay import all_safe_moves
from variants.assists.finishing import finishing_moves
from variants.assists.gestures import (
    aim,
    merci_for,
    move_home,
    moves_into,
    obvious_option,
    options_by_card,
    single_click,
    sole_option,
)
from variants.language.messages import Message
from variants.moves import DEAL, Merci, Move
from variants.position import STOCK, WASTE, Position


class InputHandler:
    """Applies inputs to a Game in memory, and collects what there is to tell the player."""

    def __init__(self, game: Game, preferences: Preferences) -> None:
        self.game = game
        self.variant = game.variant
        self.preferences = preferences
        self.history = History(game)
        self.notice: Message | None = None  # about the latest input, such as why it was refused
        self.narration: list[Message] = []  # all that happened, for a screen reader

    @property
    def position(self) -> Position:
        return self.history.position

    @cached_property
    def _finishing_moves(self) -> Callable[..., list[Move] | None]:
        return lru_cache(finishing_moves)  # a batch may ask 100 times

    def apply(self, given: Input) -> None:
        self.notice = None
        try:
            self._dispatch(given)
        except IllegalMove as refusal:
            self.tell(Notice.REFUSED(reason=refusal.reason))

    def _dispatch(self, given: Input) -> None:
        pile, card = given.pile, given.card
        match given.verb:
            case Verb.UNDO:
                self._undo()
            case Verb.REDO:
                self._redo()
            case Verb.RESTART if self.game.is_secret and self.game.won_at:
                raise IllegalMove(Cannot.IN_TOURNAMENT())
            case Verb.RESTART:
                self._restart()
            case Verb.REWIND if given.step < self.game.cursor:
                self.history.undo(self.game.cursor - given.step)
                self.narration.append(Narration.BACK_AT(number=self.game.move_count))
            case _ if self.game.status == Game.Status.WON:
                pass
            case Verb.HINT | Verb.CHECK | Verb.SOLUTION if self.game.is_secret:
                raise IllegalMove(Cannot.IN_TOURNAMENT())
            case Verb.HINT | Verb.CHECK | Verb.SOLUTION:
                self.game.selection, self.game.advice = None, {"question": given.verb.value}
            case Verb.FINISH:
                self._finish()
            case Verb.SAFE:
                self._send_safe_cards()
            case Verb.RELEASE:
                self._put_back()
            case Verb.CLICK | Verb.TAP:
                self._click(pile, card, is_tap=given.verb is Verb.TAP)
            case Verb.DOUBLE if card is not None:
                self._second_click(pile, card)
            case Verb.HOME if card is not None:
                self._play(*self._way_home(card))
            case Verb.MOVE if card is not None:
                self._drop(card, pile)

    def _click(self, pile: str, card: int | None, *, is_tap: bool = False) -> None:
        if pile == STOCK and (
            card is None or pile not in self.position or self._is_face_down(card)
        ):
            self._play(DEAL)
            return
        if card is None and (top := self.position.top(pile)):
            card = top.id
        # A card that has left the pile since it was clicked may complete a move, not start one.
        if card is not None and self.position.locate(card)[0] != pile:
            card = None
        if self.game.selection is not None:
            self._click_while_holding(self.game.selection, pile, card, is_tap)
        elif card is not None:
            self._start_with(card, is_tap)
        elif narration.is_gap(self.variant, self.position, pile):
            self._fill(pile)

    def _fill(self, gap: str) -> None:
        moves = moves_into(self.variant, self.position, gap)
        if len(moves) != 1:
            raise IllegalMove(Cannot.CHOOSE_FOR_GAP() if moves else Cannot.FILL_GAP())
        self._play(moves[0])

    def _click_while_holding(self, held: int, pile: str, card: int | None, is_tap: bool) -> None:
        can_start = card is not None and bool(not self._is_buried(card) or self._merci_needed(card))
        if self.position.locate(held)[0] == pile:
            if (merci := self._merci_needed(held)) and card == self.position[pile][-1].id:
                self._play(merci)
            elif card is not None and card != held and can_start:
                self._start_with(card, is_tap)
            else:
                self._put_back()
            return
        try:
            if self.position[pile]:
                self._carry(held, pile)
            else:
                self._drop(held, pile)
        except IllegalMove as refusal:
            if card is None or not can_start:
                raise
            self.tell(Notice.REFUSED(reason=refusal.reason))
            self._start_with(card, is_tap)

    def _second_click(self, pile: str, card: int) -> None:
        if self.game.selection == card:  # so the first click picked it up
            try:
                self._play(*self._way_home(card))
            except IllegalMove:
                if move := self._obvious_move(card):
                    self._play(move)
                else:
                    self._put_back()
        elif card not in self.game.moved and not self._is_buried(card):
            self._click(pile, card)
        # Otherwise the first click made a move, and this one is only its echo.

    def _start_with(self, card: int, is_tap: bool) -> None:
        pile, count = self.position.locate(card)
        if self._merci_needed(card):
            self.game.selection = card
            self.narration.append(Narration.MERCI_SELECTED(card=self.position[pile][-count]))
            return
        if reason := self.variant.pick_up_objection(self.position, pile, count):
            raise IllegalMove(reason)
        move = single_click(self.variant, self.position, pile)
        if not move and self.preferences.one_tap:
            move = self._obvious_move(card)
        elif not move and is_tap:
            options = options_by_card(self.variant, self.position)[card]
            option = sole_option(self.variant, self.position, options)
            move = option and option.move
        if move:
            self._play(move)
            self.notice = None
        else:
            self.game.selection = card
            self.narration.append(narration.picked_up(self.position[pile][-count:]))

    def _obvious_move(self, card: int) -> Move | None:
        options = options_by_card(self.variant, self.position)[card]
        option = obvious_option(self.variant, self.position, options)
        return option and option.move

    def _carry(self, card: int, pile: str) -> None:
        source, count = self.position.locate(card)
        if pile == source and (merci := merci_for(self.variant, self.position, card)):
            self._play(merci)
        elif merci := self._merci_needed(card):
            self._play(merci, aim(self.variant, self.position, source, 1, pile))
        else:
            self._play(aim(self.variant, self.position, source, count, pile))

    def _drop(self, card: int, pile: str) -> None:
        try:
            self._carry(card, pile)
        except IllegalMove:
            # Putting a stock's face-up card on the waste discards it, as dealing does.
            if (self.position.locate(card)[0], pile) != (STOCK, WASTE) or self._is_buried(card):
                raise
            self._play(DEAL)

    def _put_back(self) -> None:
        if self.game.selection is not None:
            pile, count = self.position.locate(self.game.selection)
            self.game.selection = None
            self.narration.append(Narration.PUT_BACK(card=self.position[pile][-count]))

    def _play(self, *moves: Move) -> None:
        line = self.history.step([*moves], autoplay=self.preferences.autoplay)
        self.narration += narration.moves(self.variant, line)
        self._announce_status()

    def _send_safe_cards(self) -> None:
        if not (moves := all_safe_moves(self.variant, self.position)):
            raise IllegalMove(Cannot.SEND_SAFELY())
        self._play(*moves)

    def _finish(self) -> None:
        if not (moves := self._finishing_moves(self.variant, self.position)):
            raise IllegalMove(Cannot.FINISH())
        self.history.step(moves, autoplay=False)
        self._announce_status()

    def _restart(self) -> None:
        self.history.restart()
        if self.game.restarted_lines:
            self.tell(Notice.RESTARTED())

    def _undo(self) -> None:
        if not self.game.can_undo:
            raise IllegalMove(Cannot.UNDO())
        if not self.game.cursor:
            self.history.undo_restart()
            self.tell(Notice.RESTART_UNDONE(number=self.game.move_count))
            return
        self.history.undo()
        step = self.game.steps[self.game.cursor]
        self.narration.append(narration.undone(self.variant, self.position, step))

    def _redo(self) -> None:
        if self.game.cursor == len(self.game.steps):
            raise IllegalMove(Cannot.REDO())
        self.narration += narration.moves(self.variant, self.history.redo())
        self._announce_status()

    def tell(self, notice: Message) -> None:
        self.notice = notice
        self.narration.append(self.notice)

    def _announce_status(self) -> None:
        if self.game.status == Game.Status.WON:
            self.narration.append(Narration.WON())
        elif self.game.status == Game.Status.STUCK:
            self.narration.append(self.game.why_dead)

    def _way_home(self, card: int) -> list[Move]:
        merci = self._merci_needed(card)
        position = self.variant.play(self.position, merci) if merci else self.position
        home = move_home(self.variant, position, *position.locate(card))
        return [merci, home] if merci else [home]

    def _merci_needed(self, card: int) -> Merci | None:
        """For a card that nothing else can move."""
        merci = merci_for(self.variant, self.position, card)
        return merci if merci and self._is_buried(card) else None

    def _is_buried(self, card: int) -> bool:
        return bool(self.variant.pick_up_objection(self.position, *self.position.locate(card)))

    def _is_face_down(self, card: int) -> bool:
        pile, count = self.position.locate(card)
        return not self.position[pile][-count].face_up
