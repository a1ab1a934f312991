"""The variant that a text makes."""

import hashlib
import json
import re
from base64 import b32encode
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from variants.about import About, Family, Skill, Translated
from variants.caching import MOST_VARIANTS
from variants.cards import ACE, Cards
from variants.dealing import Deal, Shuffler
from variants.language.messages import Phrase, Term
from variants.layouts import Layouts
from variants.position import COLUMN, Position
from variants.registry import VARIANTS
from variants.rules.description import Description, Lift
from variants.rules.validation import DECLARATIONS, InvalidRules, validate
from variants.rules.variant import Variant
from variants.rules_text.declaring import with_changes
from variants.rules_text.errors import RulesError, RulesFault
from variants.rules_text.fitting import fitted_layouts
from variants.rules_text.reading import line_of, lines_of, read_values
from variants.rules_text.settling import changes_to
from variants.rules_text.usual import SCRATCH, usual_values
from variants.rules_text.vocabulary import Value, Values
from variants.rules_text.writing import write_rules
from variants.solver import choosing, limits

SLUG_PREFIX = "made1-"  # with the version of the format
SLUG_BYTES = 10
NO_CHANGES = "decks = 1\n"  # to a game from scratch, as a text cannot be empty


class MadeName(Phrase):
    """The name and summary of a game that a player made."""

    HOUSE_RULES = "{game}, house rules"
    HOME_MADE = "Home-made solitaire"
    WITH_HOUSE_RULES = "{game}, played by house rules."
    FROM_SCRATCH = "A game that a player made up."


@dataclass(frozen=True)
class MadeAbout(About):
    """The name is a player's own text, which no catalogue is asked about."""

    own_name: str = ""
    parent: Term | None = None

    @property
    def term(self) -> Term:
        return Term("a player's own words", self.translated.name)

    @property
    def names(self) -> list[Term]:
        return [self.term]

    @property
    def terms(self) -> list[Term]:
        return []

    @property
    def translated(self) -> Translated:
        name, summary = _phrases(self.parent)
        shown = self.own_name or str(name(game=self.parent))
        return Translated(shown, str(summary(game=self.parent)), shown, "", (), shown)


def _phrases(parent: Term | None) -> tuple[MadeName, MadeName]:
    if parent:
        return MadeName.HOUSE_RULES, MadeName.WITH_HOUSE_RULES
    return MadeName.HOME_MADE, MadeName.FROM_SCRATCH


class MadeGame(Variant):
    """One class for all of them. Its parent's class works out the deal and the description."""

    def __init__(self, name: str, parent: Variant | None, changes: Values) -> None:
        self.name, self.parent, self.changes = name, parent, changes
        stated = {"name": name, "based_on": parent.slug if parent else "", **changes}
        stated = {key: value for key, value in stated.items() if value != ""}
        self.slug = _slug(stated)
        self.rules_text = write_rules(stated) or NO_CHANGES

        self._model = model = with_changes(parent or SCRATCH, changes)
        declared = (n for n in DECLARATIONS if n not in ("slug", "about") and hasattr(model, n))
        vars(self).update({n: getattr(model, n) for n in declared})
        self.about = self._about()
        self._check()

    @cached_property
    def description(self) -> Description:
        return self._model.description

    def lay_out(self, pack: Cards) -> Deal:
        return self._model.lay_out(pack)

    def as_dealt(self, deal: Deal) -> Deal:
        return self._model.as_dealt(deal)

    def shuffled(self, shuffler: Shuffler) -> Cards:
        return self._model.shuffled(shuffler)

    def deal(self, number: int) -> Position:
        return self._model.deal(number)

    def is_misdeal(self, dealt: Position) -> bool:
        return self._model.is_misdeal(dealt)

    def layouts(self) -> Layouts:
        return self._layouts

    @cached_property
    def _layouts(self) -> Layouts:
        return fitted_layouts(self._model, self.parent or SCRATCH)

    def __eq__(self, other: object) -> bool:
        """So that one made again from its text finds what was cached for it."""
        return isinstance(other, MadeGame) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.rules_text)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.rules_text, self.slug)

    def _about(self) -> About:
        like = self.parent.about if self.parent else None
        term = like.term if like else None
        name, summary = (phrase(game=term).english for phrase in _phrases(term))
        family = Family.TWO_DECKS if self.decks == 2 else Family.CLASSIC
        return MadeAbout(
            self.name or name,
            like.family if like else family,
            summary,
            minutes=like.minutes if like else 10 * self.decks,
            skill=like.skill if like else Skill.BALANCED,
            own_name=self.name,
            parent=term,
        )

    def _check(self) -> None:
        try:
            validate(self)
        except InvalidRules as error:
            cause = str(error).partition(": ")[2]
            raise RulesError(RulesFault.CANNOT_WORK(text=cause), *self.changes) from error


def from_rules(text: str, *, is_stored: bool = False) -> MadeGame:
    """Raises InvalidRules, which names the line and the cause.

    A stored text opens even if it is beyond this release's limits. Its search is then slow.
    """
    lines = lines_of(text)
    try:
        stated = read_values(lines)
        name, parent = str(stated.pop("name", "")), VARIANTS.get(str(stated.pop("based_on", "")))
        game = MadeGame(name, parent, changes_to(parent or SCRATCH, stated))
        if not is_stored:
            _check_size(game)
            _check_stock(game)
    except RulesError as error:
        error.line = error.line or line_of(lines, *error.keys)
        raise
    return game


def _check_size(game: MadeGame) -> None:
    keys = "columns", "reserves", "cells", *game.changes
    if len(game.piles) > limits.MOST_PILES:
        fault = RulesFault.TOO_MANY_PILES(piles=len(game.piles), most=limits.MOST_PILES)
        raise RulesError(fault, *keys)
    if not choosing.fits_the_generator(game):
        raise RulesError(RulesFault.TOO_MANY_MOVES(), "lift", *keys)


def _check_stock(game: MadeGame) -> None:
    """A stock that waits for full columns needs cards that could fill those dealt empty."""
    if not (game.stock and game.stock.needs_full_columns):
        return
    dealt, piles = game.deal(1), game.description.piles
    spaces = sum(not dealt[column] for column in game.columns)
    movable = sum(len(dealt[pile]) for pile in piles if piles[pile].lift is not Lift.NOTHING)
    ranks = game.description.rule_of(COLUMN).first_ranks(ACE)
    if spaces and (movable < len(game.columns) or spaces > 4 * game.decks * len(ranks)):
        raise RulesError(RulesFault.CANNOT_DEAL(), "depths", "stock", *game.changes)


@lru_cache(MOST_VARIANTS)  # so that a worker builds a game's tables once, not for each task
def _unpickle(text: str, slug: str) -> MadeGame:
    game = from_rules(text, is_stored=True)
    game.slug = slug
    return game


def values_of(game: Variant | None) -> dict[str, Value]:
    """Every key that a text may give for this game, with its value. None is a game from scratch."""
    if not isinstance(game, MadeGame):
        heading = {"based_on": game.slug} if game else {}
        return {"name": "", **heading, **usual_values(game or SCRATCH)}
    return values_of(game.parent) | {"name": game.name, **game.changes}


def text_for(values: Values) -> str:
    """With only what differs from the game that they are based on. Nothing is checked."""
    usual = values_of(VARIANTS.get(str(values.get("based_on"))))
    stated = {n: value for n, value in values.items() if n == "based_on" or value != usual[n]}
    return write_rules(stated) or NO_CHANGES


def is_made_slug(slug: str) -> bool:
    return bool(re.fullmatch(rf"{SLUG_PREFIX}[a-z2-7]{{{SLUG_BYTES * 8 // 5}}}", slug))


def _slug(stated: Values) -> str:
    digest = hashlib.sha256(json.dumps(stated, sort_keys=True).encode()).digest()
    return SLUG_PREFIX + b32encode(digest[:SLUG_BYTES]).decode().lower()
