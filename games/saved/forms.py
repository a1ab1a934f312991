from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import GameQuerySet
from games.stats.results import WITH_RESULT, Result
from variants import VARIANTS


class HistoryFilterForm(forms.Form):
    variant = forms.ChoiceField(
        label=_("Game"),
        choices=lambda: [
            ("", _("Every game")),
            *((slug, v.about.translated.name) for slug, v in VARIANTS.items()),
        ],
        required=False,
    )
    result = forms.ChoiceField(
        label=_("Result"), choices=[("", _("Any result")), *Result.choices], required=False
    )

    def narrow(self, games: GameQuerySet) -> GameQuerySet:
        """By whichever choices are valid."""
        self.is_valid()
        if slug := self.cleaned_data.get("variant"):
            games = games.filter(slug=slug)
        if result := self.cleaned_data.get("result"):
            games = games.filter(WITH_RESULT[result])
        return games
