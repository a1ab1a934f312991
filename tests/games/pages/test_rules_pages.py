"""What each rules page says, against deals that are played."""

import random
import re
from functools import cache
from html import unescape
from itertools import accumulate

import pytest
from django.test import Client
from django.utils.html import strip_tags

from tests.positions import WINS, after, position_of
from variants import VARIANTS
from variants.building import Builder
from variants.moves import DEAL, Transfer
from variants.seeds.odds import Odds
from variants.stocks import DealRound
from variants.words.shares import percent

pytestmark = [pytest.mark.django_db, pytest.mark.one_database]

WORDS = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
NUMBER = rf"\b(\d+|{'|'.join(WORDS[1:])})\b"
PILE = "(?:column|row|fan|pile|sail)s?"
every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


@cache
def rules_text(slug):
    """The deal and the play, in lower case."""
    page = Client().get(f"/rules/{slug}/").text
    part = re.search(r"<h2>The deal</h2>(.*<h2>The play</h2>.*?)<h2>", page, re.S)[1]
    return " ".join(unescape(strip_tags(part.replace("<", " <"))).lower().split())


def sizes(position, kind):
    return [len(cards) for pile, cards in position.items() if pile[0] == kind]


def stock_used_up(variant, position):
    """Each position on the way, if the stock is all that is played."""
    positions = [position]
    while not variant.objection(positions[-1], DEAL):
        positions.append(variant.play(positions[-1], DEAL))
    return positions


def rounds_dealt(variant, position):
    """For each use of the stock, the columns that grew."""
    positions = stock_used_up(variant, position)
    return [
        [
            n
            for n, column in enumerate(variant.columns, 1)
            if len(later[column]) > len(before[column])
        ]
        for before, later in zip(positions, positions[1:], strict=False)  # noqa: RUF007
    ]


def claims(variant, dealt):
    """Each pattern, in which # is a number, with how to find its numbers at the table."""
    columns, cells, homes = (sizes(dealt, kind) for kind in "tcf")
    cards, stock = sum(columns), len(dealt.get("s", ()))
    reserves, row = sizes(dealt, "r"), variant.row_length or 8
    size = sum(map(len, dealt.values()))

    def redealt():
        return sizes(variant.play(dealt, DEAL), "t")

    def passes():
        opened = variant.play(dealt, "r1-f") if variant.description.opens_from_reserve else dealt
        return 1 + stock_used_up(variant, opened)[-1].redeals

    def most_held():
        deal, line = WINS[variant.slug]
        positions = accumulate(line, variant.play, initial=variant.deal(deal))
        return max(max(sizes(position, "t")) for position in positions)

    def refills(column):
        """From the reserve, when a card goes home from it."""
        home = next(filter(dealt.top, variant.foundations))
        position = dealt.with_piles({column: (dealt.top(home),), home: ()})
        return variant.play(position, Transfer(column, "f"))["r1"] != dealt["r1"]

    def rounds_of_ranks():
        """Of the first foundation, in a game that is won."""
        won = after(variant.slug, *WINS[variant.slug])["f1"]
        return [sum(card.rank == won[0].rank for card in won)]

    def last_round():
        last = rounds_dealt(variant, dealt)[-1]
        return len(last), max(last)

    return {
        "# decks are shuffled together, making # cards": lambda: (size / 52, size),
        "(?:the|all) # cards (?:are all|are home|are gone|lie in one line)": lambda: [size],
        f"there are # {PILE} of # cards?": lambda: (len(columns), *set(columns)),
        f"there are # {PILE}, of # (?:to|or) # cards": lambda: (
            len(columns),
            min(columns),
            max(columns),
        ),
        "the other # cards lie face up in # columns of #": lambda: (
            cards,
            len(columns),
            *set(columns),
        ),
        "face up to # rows": lambda: [len(columns)],
        "the # (?:columns|places) start empty": lambda: [columns.count(0)],
        "lie in # rows of #": lambda: (len(columns) / row, row),
        "the table holds # cards": lambda: [cards],
        "covered by # in the row below": lambda: {*map(len, variant.covered_by.values())},
        "leaves # gaps": lambda: [columns.count(0)],
        "# in all, are face down": lambda: [
            sum(not card.face_up for column in variant.columns for card in dealt[column])
        ],
        "every other card is face down, # in all": lambda: [
            sum(not card.face_up for column in variant.columns for card in dealt[column][::2])
        ],
        "there are # reserves of # cards?": lambda: (len(reserves), *set(reserves)),
        "the # reserves start empty": lambda: [reserves.count(0)],
        "# cards over, which go one each": lambda: [
            sum(sizes(stock_used_up(variant, dealt)[-1], "r"))
        ],
        "the first # places are the corners": lambda: [
            sum(refills(column) for column in variant.columns)
        ],
        "for # rounds in all": rounds_of_ranks,
        "the (?:other )?# foundations start empty": lambda: [homes.count(0)],
        "# (?:aces|cards?|cards of that rank) starts? on (?:the|their|its) f": lambda: [sum(homes)],
        "the # free cells start empty": lambda: [cells.count(0)],
        "# empty free cells": lambda: [cells.count(0)],
        "of the # free cells, # start with": lambda: (len(cells), sum(cells)),
        "each of the # free cells starts with": lambda: [sum(cells)],
        "the (?:reserve|braid) is (?:a pile of )?# cards": lambda: [sum(sizes(dealt, "r"))],
        "other # cards are the reserve": lambda: [sum(sizes(dealt, "r"))],
        "# card starts the waste": lambda: [len(dealt["w"])],
        "# cards are the stock": lambda: [stock],
        "turn # cards onto the waste": lambda: [len(variant.play(dealt, DEAL)["w"])],
        "there (?:is|are) # pass": lambda: [passes()],
        "you have # redeals": lambda: [len(stock_used_up(variant, dealt)) - 1],
        "(?:new fans|lots) of #": lambda: [max(redealt())],
        "holds at most # cards": lambda: [most_held()],
        "last deal has only # cards, which go onto the first #": last_round,
        "deal its # cards, one onto each of the first #": last_round,
        "add up to #": lambda: {
            position.top(move.first).rank + position.top(move.second).rank
            for position in map(variant.deal, range(1, 9))
            for move in variant.card_moves(position)
            if not isinstance(move, Transfer)
        },
    }


# Numbers that count nothing at the table: ranks, examples and turns of phrase.
NO_COUNT = (
    r"\b(?:any|red|black|the|row's|from|a|ace is|jack|queen|king) \d+\b|steps of [^.]*king to ace"
    r"|click two cards|two wings|two cards of one rank|the two share|each suit has two|\bone\b"
    r"|\b(?:every|an|foundation) \d+\b|\d+ of (?:clubs|diamonds|hearts|spades)"
    r"|in row \d they are [^.]*in that order"
)


@every_game
def test_every_number_is_that_of_a_played_deal(variant):
    text = unchecked = rules_text(variant.slug)
    deals = [dealt for dealt in map(variant.deal, (7, 617, 31999)) if not variant.is_misdeal(dealt)]
    assert deals
    for dealt in deals:
        for pattern, measure in claims(variant, dealt).items():
            for found in re.finditer(pattern.replace("#", NUMBER), text):
                said = [int(n) if n.isdigit() else WORDS.index(n) for n in found.groups()]
                assert said == list(measure()), found[0]
                unchecked = unchecked.replace(found[0], "")
    assert not re.findall(f".{{0,30}}{NUMBER}.{{0,30}}", re.sub(NO_COUNT, "", unchecked)), unchecked


@pytest.mark.parametrize(
    "variant",
    [r for r in VARIANTS.values() if isinstance(r.stock, DealRound)],
    ids=lambda r: r.slug,
)
def test_every_column_is_said_only_of_a_full_round(variant):
    text, rounds = rules_text(variant.slug), rounds_dealt(variant, variant.deal(1))
    are_full = [len(columns) == len(variant.columns) for columns in rounds]
    assert ("onto every column" in text) == any(are_full)
    assert (f"the first {len(rounds[-1])} columns" in text) == (not all(are_full))
    for position, columns in zip(stock_used_up(variant, variant.deal(1)), rounds, strict=False):
        is_full = len(columns) == len(variant.columns)
        if sizes(variant.play(position, DEAL), "r") != sizes(position, "r"):
            assert str(variant.stock.action(position)) == "Deal the last cards"
            continue
        ending = "every column" if is_full else f"each of the first {len(columns)} columns"
        assert str(variant.stock.action(position)) == f"Deal a card to {ending}"


@pytest.mark.parametrize(
    "variant",
    [r for r in VARIANTS.values() if isinstance(r, Builder) and not r.refills],
    ids=lambda r: r.slug,
)
def test_never_refilled_is_said_only_where_nothing_fills_a_space(variant):
    dealt, text = variant.deal(1), rules_text(variant.slug)
    position = dealt.moved("t1", "t3", len(dealt["t1"]))
    is_filled = any(variant.play(position, move)["t1"] for move in variant.legal_moves(position))
    refusal = str(variant.objection(position, Transfer("t2", "t1")))
    assert ("never refilled" in text) == ("cannot be refilled" in refusal) == (not is_filled)
    assert (f"{refusal.lower()}." in text) == is_filled


def test_a_space_is_refused_for_good_once_the_stock_is_dealt():
    position = position_of("agnes-sorel", t2="5H")
    refusal = VARIANTS["agnes-sorel"].objection(position, Transfer("t2", "t1"))
    assert str(refusal) == "Empty columns cannot be refilled"


@every_game
def test_a_short_last_turn_or_lot_is_mentioned(variant):
    text, chance = rules_text(variant.slug), random.Random(variant.slug)
    if not (found := re.search(r"(?:turn|new fans of|lots of) (\d+)", text)):
        assert "fewer" not in text
        return
    position, counts = variant.deal(1), set()
    for _ in range(200):
        if not (moves := variant.legal_moves(position)):
            break
        before, position = position, variant.play(position, move := chance.choice(moves))
        if move == DEAL and "w" in position:
            counts.add(len(position["w"]) - len(before["w"]))
        elif move == DEAL:
            counts.update(sizes(position, "t"))
    assert max(counts) == int(found[1])
    assert "fewer" in text


def test_a_few_wins_are_not_rounded_to_none(guest, monkeypatch):
    shares = (0, 1000), (4, 1000), (1, 5000), (658, 1000), (997, 1000), (4999, 5000), (9, 9)
    assert [percent(*share) for share in shares] == [0, 0.4, 0.1, 66, 99.7, 99.9, 100]
    monkeypatch.setattr("games.pages.rules.all_odds", lambda: {"golf": Odds(1000, 4, 995)})
    assert "won 4 (0.4%)" in guest.client.get("/rules/golf/").text
    german = guest.client.get("/rules/golf/", headers={"Accept-Language": "de"}).text
    assert re.search(r"4 gewonnen \(0,4\s%\)", german)
