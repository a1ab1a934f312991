import re
import unicodedata
from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict

from games.batches import Batch
from games.inputs import Input, MalformedInput, parse_input
from games.models import GameQuerySet
from games.preferences import DEAL_KINDS
from games.record.zones import zone_names
from variants import VARIANTS
from variants.base import Variant
from variants.boards import BoardError, read_board
from variants.dealing import LAST_DEAL
from variants.position import Position

MOST_INPUTS = 100  # in one batch
LONGEST_CLOCK_MS = 2**40


class BatchForm(forms.Form):
    batch = forms.RegexField(r"\A[\w-]{1,64}\Z")
    revision = forms.IntegerField(min_value=0)
    elapsed = forms.IntegerField(min_value=0, max_value=LONGEST_CLOCK_MS, required=False)
    game = forms.UUIDField()
    input = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def __init__(self, data: QueryDict, rules: Variant) -> None:
        super().__init__(data)
        self.rules = rules

    def clean_input(self) -> list[Input]:
        texts = self.cleaned_data["input"]
        if len(texts) > MOST_INPUTS:
            raise forms.ValidationError(f"A batch holds at most {MOST_INPUTS} inputs")
        try:
            return [parse_input(text, self.rules) for text in texts]
        except MalformedInput as error:
            raise forms.ValidationError(str(error)) from error

    def to_batch(self) -> Batch:
        data = self.cleaned_data
        elapsed = None if data["elapsed"] is None else timedelta(milliseconds=data["elapsed"])
        return Batch(data["batch"], data["revision"], data["input"], elapsed)


class DealNumberField(forms.IntegerField):
    """A number as people type or paste it: "#617", " 11,982 ", "Deal no. 11 982"."""

    PATTERN = re.compile(
        r"(?:deal|game)?\s*(?:#|no\.?)?\s*(-?\d+|\d{1,3}(?:[,.'\u2019\s_]\d{2,3})*[,.'\u2019\s_]\d{3})\.?",
        re.IGNORECASE,
    )

    def to_python(self, value: Any) -> int | None:
        text = unicodedata.normalize("NFKC", str(value or ""))[:100].strip()
        if text and not (match := self.PATTERN.fullmatch(text)):
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return int(re.sub(r"[^-\d]", "", match[1])) if text and match else None


class DealForm(forms.Form):
    OUT_OF_RANGE = f"Deals are numbered from 1 to {LAST_DEAL:,}."
    NOT_A_NUMBER = "Type a deal number, such as 617."

    deal = DealNumberField(
        label="Deal number",
        min_value=1,
        max_value=LAST_DEAL,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={
            "required": NOT_A_NUMBER,
            "invalid": NOT_A_NUMBER,
            "min_value": OUT_OF_RANGE,
            "max_value": OUT_OF_RANGE,
        },
    )

    @property
    def is_out_of_range(self) -> bool:
        return self.has_error("deal", "min_value") or self.has_error("deal", "max_value")


def _switch(label: str, help_text: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class PositionForm(forms.Form):
    board = forms.CharField(
        label="The position",
        strip=False,
        widget=forms.Textarea({"rows": 14, "spellcheck": "false", "autocapitalize": "characters"}),
        error_messages={"required": "Paste or type a board first."},
    )

    def __init__(self, data: QueryDict | None, rules: Variant) -> None:
        super().__init__(data)
        self.rules = rules

    def clean_board(self) -> Position:
        try:
            position = read_board(self.rules, self.cleaned_data["board"])
        except BoardError as error:
            raise forms.ValidationError(f"{error}.") from error
        if self.rules.is_won(position):
            raise forms.ValidationError("Every card is home already.")
        return position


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


class NewDealForm(forms.Form):
    """The game being left, and the kind of deal wanted from now on."""

    game = forms.UUIDField(required=False)
    deal = forms.IntegerField(required=False)
    kind = forms.ChoiceField(choices=DEAL_KINDS, required=False)


class PreferencesForm(forms.Form):
    felt = forms.ChoiceField(
        label="Table colour",
        choices={"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate"},
        widget=forms.RadioSelect,
    )
    theme = forms.ChoiceField(
        label="Pages",
        choices={"auto": "Automatic", "light": "Light", "dark": "Dark"},
        widget=forms.RadioSelect,
    )
    deals = forms.ChoiceField(
        label="New deals",
        help_text="All are proved winnable, except with Any deal.",
        choices=DEAL_KINDS,
        widget=forms.RadioSelect,
    )
    time_zone = forms.ChoiceField(
        label="Time zone",
        help_text="The daily deals change at your midnight.",
        choices=lambda: [("", "As my browser"), *((z, z.replace("_", " ")) for z in zone_names())],
        required=False,
    )
    four_colour = _switch(
        "Four-colour suits", "Where colour matters, two warm suits and two cool ones."
    )
    large_print = _switch("Large print", "Bigger ranks and suits. Long piles may scroll.")
    left_handed = _switch("Left-handed layout", "Swaps the sides of the controls and spare piles.")
    show_destinations = _switch("Show legal destinations", "Marks where the selected card can go.")
    show_needed = _switch(
        "Highlight needed cards", "Tints the card that each foundation needs next, however buried."
    )
    one_tap = _switch("One-tap move", "A tap sends a card to its most obvious place.")
    autoplay = _switch("Autoplay", "Sends cards home when that cannot lose the game.")
    live_signal = _switch(
        "Live winnable signal",
        "In open games, says after each move whether you can still win. It counts as help.",
    )
    show_clock = _switch("Show the clock", "It counts only your time at the table.")
    letter_keys = _switch("Letter shortcuts", "Single keys, such as U for undo.")
