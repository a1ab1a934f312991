from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.challenges.models import LONGEST_NAME
from games.lookup import is_made, is_taken_down, variants_for
from games.players.zones import zone_label
from variants import VARIANTS
from variants.rules.variant import Variant

MOST_GAMES, MOST_DEALS = 5, 10
LONGEST_TOURNAMENT = timedelta(days=31)


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Your name, if you like"),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


class TournamentForm(forms.Form):
    """Rows of a game and a number of deals. Times are in the current time zone."""

    closes_at = forms.DateTimeField(
        label=_("Closing time"),
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )

    def __init__(self, data: QueryDict | None, played: Iterable[Variant], first: str) -> None:
        """It offers the made games that were `played`, and any that is asked for by its slug."""
        tomorrow = timezone.localtime() + timedelta(days=1)
        initial = {"game_1": first, "deals_1": 3, "closes_at": tomorrow.replace(minute=0)}
        super().__init__(data, initial=initial, label_suffix="")
        asked = [first, *(str(self.data.get(f"game_{n + 1}", "")) for n in range(MOST_GAMES))]
        made = [v for v in (*variants_for(asked), *played) if is_made(v) and not is_taken_down(v)]
        built_in = sorted(VARIANTS.values(), key=lambda variant: variant.about.translated.name)
        self.variants = {variant.slug: variant for variant in (*made, *built_in)}
        names = [(slug, variant.about.translated.name) for slug, variant in self.variants.items()]
        for row in range(1, MOST_GAMES + 1):
            blank = _("Choose a game") if row == 1 else _("Add another game")
            self.fields[f"game_{row}"] = forms.ChoiceField(
                label=_("Game"), choices=[("", blank), *names], required=row == 1
            )
            self.fields[f"deals_{row}"] = forms.IntegerField(
                label=_("Deals"), min_value=1, max_value=MOST_DEALS, initial=1, required=False
            )
        self.zone = zone_label(timezone.get_current_timezone())

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"game_{n}"], self[f"deals_{n}"]) for n in range(1, MOST_GAMES + 1)]

    def clean_closes_at(self) -> datetime:
        closes_at: datetime = self.cleaned_data["closes_at"]
        if not timezone.now() < closes_at <= timezone.now() + LONGEST_TOURNAMENT:
            problem = ngettext(
                "Choose a time within the next %(count)s day.",
                "Choose a time within the next %(count)s days.",
                LONGEST_TOURNAMENT.days,
            )
            raise forms.ValidationError(problem, params={"count": LONGEST_TOURNAMENT.days})
        return closes_at

    def clean(self) -> dict[str, Any]:
        """Adds `variants`, with one for each deal."""
        given, variants = self.cleaned_data, []
        for game, deals in self.rows:
            if slug := given.get(game.name):
                variants += [self.variants[slug]] * (given.get(deals.name) or 1)
        if len(variants) > MOST_DEALS:
            problem = ngettext(
                "A tournament has at most %(count)s deal.",
                "A tournament has at most %(count)s deals.",
                MOST_DEALS,
            )
            raise forms.ValidationError(problem, params={"count": MOST_DEALS})
        return given | {"variants": variants}
