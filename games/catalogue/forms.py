from collections.abc import Collection

from django import forms

from games.catalogue.entries import Entry, families
from variants.about import Family, Skill
from variants.base import Variant

MINUTES = {"short": range(6), "medium": range(6, 13), "long": range(13, 1000)}


class CatalogueForm(forms.Form):
    q = forms.CharField(
        label="Find a game",
        max_length=100,
        required=False,
        widget=forms.SearchInput({"placeholder": "Find a game by any of its names"}),
    )
    family = forms.ChoiceField(
        choices={"": "Any family"} | {family.name.lower(): family.value for family in Family},
        required=False,
    )
    length = forms.ChoiceField(
        choices={
            "": "Any length",
            "short": "Up to 5 min",
            "medium": "6 to 12 min",
            "long": "Longer",
        },
        required=False,
    )
    decks = forms.ChoiceField(
        choices={"": "Any decks", "1": "One deck", "2": "Two decks"}, required=False
    )
    skill = forms.ChoiceField(
        choices={"": "Any skill"} | {skill.name.lower(): skill.value for skill in Skill},
        required=False,
    )
    favourites = forms.BooleanField(required=False)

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
