"""Every reason that a hint can give is checked against the rules alone, in every game."""

from random import Random

import pytest

from tests.positions import WINS
from tests.variants.reasons import of_other_cards, of_the_move
from tests.variants.reasons.cases import HOUSE_RULES, cases
from variants.assists.purposes import Aim
from variants.moves import Merci
from variants.rules.unseen import rearranged

IS_TRUE = of_the_move.IS_TRUE | of_other_cards.IS_TRUE


@pytest.mark.parametrize("slug", [*WINS, *HOUSE_RULES])
def test_a_reason_is_true_and_owes_nothing_to_unseen_cards(slug):
    for case, purpose in cases(slug):
        where = purpose, case.before, " ".join(map(str, case.line[:10]))
        assert purpose or not isinstance(case.move, Merci), where
        if purpose:
            assert IS_TRUE[purpose.aim](case, purpose.card), where
            assert not purpose.card or purpose.card.id in case.seen, where
        alike = rearranged(case.before, Random(1), knows_stock=case.knows_stock)
        assert case._replace(before=alike).purpose() == purpose, where


def test_every_reason_has_been_put_to_the_test():
    given = {purpose.aim for slug in (*WINS, *HOUSE_RULES) for _, purpose in cases(slug) if purpose}
    assert given == set(Aim) - {Aim.HIDDEN_CARDS}
