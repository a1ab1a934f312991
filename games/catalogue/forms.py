from collections.abc import Collection

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.catalogue.entries import Entry, families
from variants.about import Family, Skill
from variants.base import Variant
from variants.messages import Phrase

MINUTES = {"short": range(6), "medium": range(6, 13), "long": range(13, 1000)}


def _choices(phrases: type[Phrase]) -> dict[str, str]:
    return {phrase.name.lower(): str(phrase()) for phrase in phrases}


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
    favourites = forms.BooleanField(label=_("Favourites"), required=False)

    def matches(self, favourites: Collection[str]) -> list[tuple[Family, list[Entry]]]:
        """The entries that meet whichever choices are valid."""
        self.is_valid()
        shown = [
            (family, [entry for entry in entries if self._shows(entry, favourites)])
            for family, entries in families()
        ]
        return [(family, entries) for family, entries in shown if entries]

    def _shows(self, entry: Entry, favourites: Collection[str]) -> bool:
        if self.cleaned_data.get("favourites") and entry.first.slug not in favourites:
            return False
        is_called = entry.is_called(self.cleaned_data.get("q", ""))
        return is_called and "q" not in self.errors and any(map(self._suits, entry.choices))

    def _suits(self, rules: Variant) -> bool:
        about = rules.about
        facts = {
            "family": about.family.name.lower(),
            "length": next(name for name, minutes in MINUTES.items() if about.minutes in minutes),
            "decks": str(rules.decks),
            "skill": about.skill.name.lower(),
        }
        return all(self.cleaned_data.get(name) in (None, "", fact) for name, fact in facts.items())
