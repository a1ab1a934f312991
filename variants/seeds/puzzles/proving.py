"""Proving that a position has one right move, and that no guess is needed to find it."""

from collections.abc import Hashable
from itertools import permutations

from variants.assists.choices import Choice, deciding_choices, likeness
from variants.cards import Card
from variants.moves import Pair
from variants.position import Position
from variants.rules.unseen import unseen_cards
from variants.rules.variant import Variant
from variants.seeds.puzzles import MOST_UNKNOWN
from variants.seeds.puzzles.questions import MOST_PLACES, Question
from variants.solver.answers import Answer, Verdict
from variants.solver.solving import solve

STATES_FOR_A_LOSS = 1500  # one that takes more to prove, no player could see coming
STATES_FOR_A_WIN = 12_000


class Prover:
    """It keeps its verdicts, so one serves one deal."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self._glances: dict[Hashable, Answer] = {}

    def glance(self, position: Position) -> Answer:
        """A brief search. Its line may be for a position that is only alike."""
        if (key := likeness(self.variant, position)) not in self._glances:
            self._glances[key] = solve(self.variant, position, states=STATES_FOR_A_LOSS)
        return self._glances[key]

    def loses(self, choice: Choice) -> bool:
        return self.glance(choice.after).verdict is Verdict.UNWINNABLE

    def question(self, position: Position) -> Question | None:
        """If the moves of all cards but one are proved to lose. `is_sound` proves the rest."""
        right: list[Choice] = []
        wrong: list[Choice] = []
        for choice in deciding_choices(self.variant, position, MOST_PLACES) or ():
            if self.loses(choice):
                wrong.append(choice)
            elif right and not moves_same_card(choice, right[0]):
                return None
            else:
                right.append(choice)
        is_plain = {choice.name for choice in right}.isdisjoint(choice.name for choice in wrong)
        return Question(right, wrong) if right and is_plain else None

    def is_sound(self, question: Question, *, knows_stock: bool) -> bool:
        """Whether the right choices are proved to win, and what is shown is enough to tell."""
        return self._needs_no_guess(question, knows_stock) and all(
            self._verdict(choice.after) is Verdict.WINNABLE for choice in question.right
        )

    def _verdict(self, position: Position) -> Verdict:
        if self.glance(position).verdict is Verdict.UNKNOWN:
            found = solve(self.variant, position, states=STATES_FOR_A_WIN)
            if found.verdict is Verdict.WINNABLE:
                self._glances[likeness(self.variant, position)] = found
            return found.verdict
        return self.glance(position).verdict

    def _needs_no_guess(self, question: Question, knows_stock: bool) -> bool:
        answer = question.right[0]
        if self.variant.will_shuffle(answer.before):
            return False
        unseen = unseen_cards(answer.before, knows_stock=knows_stock)
        return len(unseen) <= MOST_UNKNOWN and all(
            self._is_never_worse(
                answer, {c.id: face for c, face in zip(unseen, order, strict=True)}
            )
            for order in sorted(set(permutations(card[:2] for card in unseen)))
        )

    def _is_never_worse(self, answer: Choice, faces: dict[int, tuple[int, str]]) -> bool:
        """With these faces on the unseen cards, whether the answer wins or nothing does."""

        def verdict(position: Position) -> Verdict:
            piles = {
                pile: tuple(Card(*faces.get(c.id, c[:2]), c.id, c.face_up) for c in cards)
                for pile, cards in position.items()
            }
            return self._verdict(position.with_piles(piles))

        wins = verdict(answer.after) is Verdict.WINNABLE
        return wins or verdict(answer.before) is Verdict.UNWINNABLE


def moves_same_card(one: Choice, other: Choice) -> bool:
    is_a_pair = isinstance(one.move, Pair)
    return one.name == other.name if is_a_pair else one.lifted[:1] == other.lifted[:1]
