"""Sentences as the games really fill them in: python -m tests.games.languages.samples de [MOST]

It prints up to MOST wordings of each phrase that has parameters, beside the English.
"""

import os
import random
import sys
from collections import defaultdict

import django
from django.utils import translation

from variants import VARIANTS
from variants.language.messages import Message


def in_play(variant, chance):
    from games.coach.advice import name_with_purpose
    from games.play import narration
    from games.play.history import play_through
    from games.table.labels import Fact
    from games.table.script_words import Spoken
    from variants.assists.purposes import Aim, Purpose
    from variants.moves import Transfer
    from variants.words.pile_names import pile_name

    position = variant.deal(1)
    for _ in range(25):
        pile = chance.choice([pile for pile in variant.piles if position[pile]])
        card, name = position[pile][-1].turned(up=True), pile_name(variant, pile)
        for target in variant.description.targets:
            yield variant.objection(position, Transfer(pile, target, chance.choice([1, 1, 2])))
        facts = {"card": card, "pile": name, "rank": narration.Rank(card.rank), "count": 3}
        facts |= {"depth": 2, "size": 5, "other": card}
        yield from (phrase(**facts) for phrase in (*Fact, Spoken.TRANSFER, Spoken.PAIR))
        if not (moves := variant.legal_moves(position)):
            return
        move = chance.choice(moves)
        yield from narration.moves(variant, play_through(variant, position, [move]))
        yield name_with_purpose(variant, position, move, Purpose(chance.choice([*Aim]), card))
        yield narration.name_of(variant, position, move)
        position = variant.play(position, move)
        if variant.is_won(position):
            return


def samples():
    from variants.words.rules_page import the_deal, the_goal, the_play, the_score

    chance = random.Random(1)
    for variant in VARIANTS.values():
        said = [
            *the_deal(variant),
            the_goal(variant),
            *the_score(variant),
            *in_play(variant, chance),
        ]
        said += [sentence for point in the_play(variant) for sentence in point]
        yield from (sentence for sentence in said if isinstance(sentence, Message))


def main(language, most=4):
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "site_config.settings")
    django.setup()
    translation.activate(language)
    by_phrase = defaultdict(dict)
    for message in samples():
        if "{" in str(message.phrase.value):
            by_phrase[message.phrase.term().context][message.english] = message
    for code, messages in sorted(by_phrase.items()):
        print(code)
        for english in random.Random(1).sample([*messages], min(int(most), len(messages))):
            print(f"    {messages[english]}    <- {english}")


if __name__ == "__main__":
    main(*sys.argv[1:])
