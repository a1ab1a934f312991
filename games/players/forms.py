from django import forms

from games.models.preferences import DEAL_KINDS
from games.players.zones import zone_names


def _switch(label: str, help_text: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _choice(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    """It may be left out, as by a page that an earlier version drew."""
    return forms.ChoiceField(label=label, choices=choices, widget=forms.RadioSelect, required=False)


class TableSettingsForm(forms.Form):
    """The settings whose effect shows at the table."""

    large_print = _switch("Large print", "Bigger ranks and suits. Long piles may scroll.")
    one_tap = _switch("One-tap move", "A tap sends a card to its most obvious place.")
    autoplay = _switch("Autoplay", "Sends cards home when that cannot lose the game.")
    sound = _switch("Sound", "A soft tap for each move, and a chime for a win.")
    vibration = _switch("Vibration", "A short pulse for each move, on phones that allow it.")
    speed = _choice("Animation", {"slow": "Slow", "normal": "Normal", "fast": "Fast"})
    felt = _choice(
        "Table colour", {"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate"}
    )
    back = _choice("Card back", {"blue": "Lattice", "red": "Ruby", "teal": "Waves", "ink": "Stars"})
    face = _choice("Card face", {"pictured": "Pictured", "jumbo": "Jumbo"})

    @property
    def chosen(self) -> dict[str, object]:
        left_out = {name for name in ("speed", "felt", "back", "face") if not self.data.get(name)}
        return {name: value for name, value in self.cleaned_data.items() if name not in left_out}


class PreferencesForm(TableSettingsForm):
    theme = forms.ChoiceField(
        label="Pages",
        choices={"auto": "Automatic", "light": "Light", "dark": "Dark"},
        widget=forms.RadioSelect,
    )
    deals = forms.ChoiceField(
        label="New deals",
        help_text=(
            "All are proved winnable, except with Any deal "
            "and in games that have no checked deals yet."
        ),
        choices=DEAL_KINDS,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label="Time zone",
        help_text="The daily deals change at your midnight.",
        choices=lambda: [("", "As my browser"), *((z, z.replace("_", " ")) for z in zone_names())],
        required=False,
    )
    four_colour = _switch("Four-colour suits", "Blue clubs and orange diamonds.")
    left_handed = _switch("Left-handed layout", "Swaps the sides of the controls and spare piles.")
    show_destinations = _switch("Show legal destinations", "Marks where the selected card can go.")
    show_needed = _switch(
        "Highlight needed cards", "Tints the card that each foundation needs next, however buried."
    )
    fair_hints = _switch(
        "Hints that do not peek", "They see only what you have seen, so they may not win."
    )
    live_signal = _switch(
        "Live winnable signal",
        "Says after each move whether you can still win. It counts as help.",
    )
    show_clock = _switch("Show the clock", "It counts only your time at the table.")
    show_score = _switch("Show the score", "In the games that keep one.")
    letter_keys = _switch("Letter shortcuts", "Single keys, such as U for undo.")
    public_name = _switch(
        "Name me on the daily boards", "For members. Otherwise your wins are listed without a name."
    )
