from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.lookup import variants_for
from games.models import GameQuerySet
from games.stats.results import WITH_RESULT, Result
from variants import VARIANTS


class HistoryFilterForm(forms.Form):
    variant = forms.ChoiceField(label=_("Game"), required=False)
    result = forms.ChoiceField(
        label=_("Result"), choices=[("", _("Any result")), *Result.choices], required=False
    )

    def __init__(self, data: QueryDict, games: GameQuerySet) -> None:
        super().__init__(data, label_suffix="")
        self.games = games
        asked = variants_for([data.get("variant", "")])
        variants = *VARIANTS.values(), *games.made_variants(), *asked
        names = {variant.slug: variant.about.translated.name for variant in variants}
        field = cast(forms.ChoiceField, self.fields["variant"])
        field.choices = [("", _("Every game")), *names.items()]

    def narrowed(self) -> GameQuerySet:
        """By whichever choices are valid."""
        self.is_valid()
        games = self.games
        if slug := self.cleaned_data.get("variant"):
            games = games.filter(slug=slug)
        if result := self.cleaned_data.get("result"):
            games = games.filter(WITH_RESULT[result])
        return games
