from typing import TYPE_CHECKING, Any, TypeAlias

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.models.preferences import DEAL_KINDS
from games.players.zones import zone_choices

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Words: TypeAlias = "StrOrPromise"


def _switch(label: Words, help_text: Words) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _choice(label: Words, choices: dict[str, Words]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect)


class TableSettingsForm(forms.Form):
    """The settings whose effect shows at the table."""

    large_print = _switch(_("Large print"), _("Bigger ranks and suits. Long piles may scroll."))
    touch_plays = _switch(
        _("Tap to play"),
        _("On a touch screen, a card with one sensible place goes there. Hold it to pick it up."),
    )
    one_tap = _switch(
        _("One-tap move"), _("Every tap or click sends a card to its most obvious place.")
    )
    autoplay = _switch(_("Autoplay"), _("Sends cards home when that cannot lose the game."))
    sound = _switch(_("Sound"), _("A soft tap for each move, and a chime for a win."))
    vibration = _switch(_("Vibration"), _("A short pulse for each move, on phones that allow it."))
    speed = _choice(
        _("Animation"),
        {
            "slow": pgettext_lazy("animation", "Slow"),
            "normal": pgettext_lazy("animation", "Normal"),
            "fast": pgettext_lazy("animation", "Fast"),
        },
    )
    felt = _choice(
        _("Table colour"),
        {
            "green": pgettext_lazy("table colour", "Green"),
            "blue": pgettext_lazy("table colour", "Blue"),
            "wine": pgettext_lazy("table colour", "Wine"),
            "slate": pgettext_lazy("table colour", "Slate"),
        },
    )
    back = _choice(
        _("Card back"),
        {
            "blue": pgettext_lazy("card back", "Lattice"),
            "red": pgettext_lazy("card back", "Ruby"),
            "teal": pgettext_lazy("card back", "Waves"),
            "ink": pgettext_lazy("card back", "Stars"),
        },
    )
    face = _choice(
        _("Card face"),
        {
            "pictured": pgettext_lazy("card face", "Pictured"),
            "jumbo": pgettext_lazy("card face", "Jumbo"),
        },
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """A page posts each setting beside the value that it was drawn with, in `initial-NAME`."""
        super().__init__(*args, **kwargs)
        self.compared = {name for name in self.fields if self.add_initial_prefix(name) in self.data}
        for name, field in self.fields.items():
            field.show_hidden_initial = True
            if self.compared and name not in self.compared:
                field.required = False

    @property
    def chosen(self) -> dict[str, object]:
        """What the player changed on that page. Without initial values, it is the whole form."""
        names = self.compared & set(self.changed_data) if self.compared else set(self.fields)
        return {name: self.cleaned_data[name] for name in names}


class PreferencesForm(TableSettingsForm):
    theme = _choice(
        pgettext_lazy("colour scheme", "Pages"),
        {
            "auto": pgettext_lazy("colour scheme", "Automatic"),
            "light": pgettext_lazy("colour scheme", "Light"),
            "dark": pgettext_lazy("colour scheme", "Dark"),
        },
    )
    deals = forms.ChoiceField(
        label=_("New deals"),
        help_text=_(
            "All are proved winnable, except with Any deal "
            "and in games that have no checked deals yet."
        ),
        choices=DEAL_KINDS,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        help_text=_("The daily deals change at your midnight."),
        choices=lambda: [("", _("As my browser")), *zone_choices()],
        required=False,
    )
    four_colour = _switch(_("Four-colour suits"), _("Blue clubs and orange diamonds."))
    left_handed = _switch(
        _("Left-handed layout"), _("Swaps the sides of the controls and spare piles.")
    )
    show_destinations = _switch(
        _("Show legal destinations"), _("Marks where the selected card can go.")
    )
    show_needed = _switch(
        _("Highlight needed cards"),
        _("Tints the card that each foundation needs next, however buried."),
    )
    fair_hints = _switch(
        _("Hints that do not peek"), _("They see only what you have seen, so they may not win.")
    )
    live_signal = _switch(
        _("Live winnable signal"),
        _("Says after each move whether you can still win. It counts as help."),
    )
    show_clock = _switch(_("Show the clock"), _("It counts only your time at the table."))
    show_score = _switch(_("Show the score"), _("In the games that keep one."))
    letter_keys = _switch(_("Letter shortcuts"), _("Single keys, such as U for undo."))
    public_name = _switch(
        _("Name me on the daily boards"),
        _("For members. Otherwise your wins are listed without a name."),
    )
