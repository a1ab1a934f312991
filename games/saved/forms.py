from django import forms

from games.models import GameQuerySet
from games.stats.results import WITH_RESULT, Result
from variants import VARIANTS


class HistoryFilterForm(forms.Form):
    variant = forms.ChoiceField(
        label="Game",
        choices=[("", "Every game"), *((slug, v.about.name) for slug, v in VARIANTS.items())],
        required=False,
    )
    result = forms.ChoiceField(choices=[("", "Any result"), *Result.choices], required=False)

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        """By whichever choices are valid."""
        self.is_valid()
        if variant := self.cleaned_data.get("variant"):
            games = games.filter(variant=variant)
        if result := self.cleaned_data.get("result"):
            games = games.filter(WITH_RESULT[result])
        return games
