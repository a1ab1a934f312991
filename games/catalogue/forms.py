from collections.abc import Collection, Iterable
from dataclasses import replace

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.catalogue.entries import Entry, families
from games.catalogue.likeness import games_like
from games.catalogue.search import search
from variants import VARIANTS
from variants.about import Family, Skill
from variants.language.messages import Phrase
from variants.rules.variant import Variant
from variants.seeds.odds import all_odds

MINUTES = {"short": range(6), "medium": range(6, 13), "long": range(13, 1000)}


def _choices(phrases: type[Phrase]) -> dict[str, str]:
    return {phrase.name.lower(): str(phrase()) for phrase in phrases}


def _chance(variant: Variant) -> str:
    """By what the solver has proved, so a game of many undecided deals has none."""
    if not (odds := all_odds().get(variant.slug)):
        return "unknown"
    if odds.won >= odds.tried / 2:
        return "high" if odds.won >= odds.tried * 0.9 else "fair"
    return "low" if odds.lost > odds.tried / 2 else "unknown"


def _entries_for(variants: Iterable[Variant]) -> list[Entry]:
    """Each with that form of its game alone."""
    entry_of = {each: e for _, entries in families() for e in entries for each in e.choices}
    return [replace(entry_of[variant], choices=[variant]) for variant in variants]


class CatalogueForm(forms.Form):
    q = forms.CharField(
        label=_("Find a game"),
        max_length=100,
        required=False,
        widget=forms.SearchInput({"placeholder": _("Find a game by any of its names")}),
    )
    family = forms.ChoiceField(
        label=pgettext_lazy("filter of games", "Family"),
        choices=lambda: {"": _("Any family"), **_choices(Family)},
        required=False,
    )
    length = forms.ChoiceField(
        label=pgettext_lazy("filter of games", "Length"),
        choices={
            "": _("Any length"),
            "short": _("Up to 5 min"),
            "medium": _("6 to 12 min"),
            "long": _("Longer"),
        },
        required=False,
    )
    decks = forms.ChoiceField(
        label=pgettext_lazy("filter of games", "Decks"),
        choices={"": _("Any decks"), "1": _("One deck"), "2": _("Two decks")},
        required=False,
    )
    skill = forms.ChoiceField(
        label=pgettext_lazy("filter of games", "Skill"),
        choices=lambda: {"": _("Any skill"), **_choices(Skill)},
        required=False,
    )
    chance = forms.ChoiceField(
        label=pgettext_lazy("filter of games", "Chance of winning"),
        choices={
            "": _("Any chance"),
            "high": _("Nearly always winnable"),
            "fair": _("Mostly winnable"),
            "low": _("Mostly not winnable"),
        },
        required=False,
    )
    favourites = forms.BooleanField(label=_("Favourites"), required=False)

    @property
    def liked(self) -> Variant | None:
        """From a link, and not a field, so that the next search leaves it behind."""
        return VARIANTS.get(self.data.get("like", ""))

    def matches(self, favourites: Collection[str]) -> list[tuple[object, list[Entry]]]:
        """The games that meet whichever choices are valid, with the best matches first."""
        if liked := self.liked:
            heading = _("If you like %(game)s") % {"game": liked.about.translated.name}
            return [(heading, _entries_for(games_like(liked)))]
        self.is_valid()
        ranks = {} if "q" in self.errors else search(self.cleaned_data.get("q", ""))

        def narrowed(entry: Entry) -> Entry:
            is_wanted = entry.first.slug in favourites or not self.cleaned_data.get("favourites")
            choices = [each for each in entry.choices if each in ranks and self._suits(each)]
            return replace(entry, choices=choices if is_wanted else [])

        def rank(entry: Entry) -> int:
            return min(ranks[variant] for variant in entry.choices)

        shown = [
            (family, sorted(left, key=rank))
            for family, entries in families()
            if (left := [entry for entry in map(narrowed, entries) if entry.choices])
        ]
        return sorted(shown, key=lambda section: rank(section[1][0]))

    def _suits(self, variant: Variant) -> bool:
        about = variant.about
        facts = {
            "family": about.family.name.lower(),
            "length": next(name for name, minutes in MINUTES.items() if about.minutes in minutes),
            "decks": str(variant.decks),
            "skill": about.skill.name.lower(),
            "chance": _chance(variant),
        }
        return all(self.cleaned_data.get(name) in (None, "", fact) for name, fact in facts.items())
