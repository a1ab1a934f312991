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
from variants.messages import Message


def in_play(rules, chance):
    from games.coach.advice import name_with_purpose
    from games.play import narration
    from games.play.history import play_through
    from games.table.labels import Fact
    from games.table.script_words import Spoken
    from variants.moves import Transfer
    from variants.naming import pile_name
    from variants.purposes import Aim, Purpose

    position = rules.deal(1)
    for _ in range(25):
        pile = chance.choice([pile for pile in rules.piles if position[pile]])
        card, name = position[pile][-1].turned(up=True), pile_name(rules, pile)
        for target in rules.description.targets:
            yield rules.objection(position, Transfer(pile, target, chance.choice([1, 1, 2])))
        facts = {"card": card, "pile": name, "rank": narration.Rank(card.rank), "count": 3}
        facts |= {"depth": 2, "size": 5, "other": card}
        yield from (phrase(**facts) for phrase in (*Fact, Spoken.TRANSFER, Spoken.PAIR))
        if not (moves := rules.legal_moves(position)):
            return
        move = chance.choice(moves)
        yield from narration.moves(rules, play_through(rules, position, [move]))
        yield name_with_purpose(rules, position, move, Purpose(chance.choice([*Aim]), card))
        yield narration.name_of(rules, position, move)
        position = rules.play(position, move)
        if rules.is_won(position):
            return


def samples():
    from variants.rulebook import the_deal, the_goal, the_play, the_score

    chance = random.Random(1)
    for rules in VARIANTS.values():
        said = [*the_deal(rules), the_goal(rules), *the_score(rules), *in_play(rules, chance)]
        said += [sentence for point in the_play(rules) for sentence in point]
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
