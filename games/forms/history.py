from django import forms
from django.db.models import Q

from games.models import GameQuerySet
from variants import VARIANTS


class HistoryFilterForm(forms.Form):
    RESULTS = {
        "won": Q(won_at__isnull=False),
        "waiting": Q(won_at=None, left=False),
        "left": Q(won_at=None, left=True),
    }

    variant = forms.ChoiceField(
        label="Game",
        choices=[("", "Every game"), *((slug, v.about.name) for slug, v in VARIANTS.items())],
        required=False,
    )
    result = forms.ChoiceField(
        choices={"": "Any result", "won": "Won", "waiting": "Unfinished", "left": "Given up"},
        required=False,
    )

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        """By whichever choices are valid."""
        self.is_valid()
        if variant := self.cleaned_data.get("variant"):
            games = games.filter(variant=variant)
        return games.filter(self.RESULTS.get(self.cleaned_data.get("result", ""), Q()))
