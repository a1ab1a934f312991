import re
import unicodedata
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

from games.models.preferences import DEAL_KINDS
from variants.boards import BoardError, Reading, read_board, read_with_unknowns, write_board
from variants.dealing import LAST_DEAL
from variants.language.messages import Phrase
from variants.rules.variant import Variant


class Mistyped(Phrase):
    OUT_OF_RANGE = "Deals are numbered from 1 to {most:,}."
    BOARD = "{fault}."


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
    OUT_OF_RANGE = lazy(str, str)(Mistyped.OUT_OF_RANGE(most=LAST_DEAL))
    NOT_A_NUMBER = _("Type a deal number, such as 617.")

    deal = DealNumberField(
        label=_("Deal number"),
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


class NewDealForm(forms.Form):
    """The game being left, and the kind of deal wanted from now on."""

    game = forms.UUIDField(required=False)
    deal = forms.IntegerField(required=False)
    kind = forms.ChoiceField(choices=DEAL_KINDS, required=False)


class PositionForm(forms.Form):
    board = forms.CharField(
        label=_("The position"),
        strip=False,
        widget=forms.Textarea({"rows": 14, "spellcheck": "false", "autocapitalize": "off"}),
        error_messages={"required": _("Paste or type a board first.")},
    )

    def __init__(self, data: QueryDict | None, variant: Variant) -> None:
        super().__init__(data)
        self.variant = variant
        self.fields["board"].widget.attrs["placeholder"] = write_board(variant, variant.deal(1))
        self.remarks: list[str] = []  # how a valid board was read, if the player should know

    def clean_board(self) -> Reading:
        given = self.variant, self.cleaned_data["board"], self.remarks.append
        try:
            is_for_play = "play" in self.data
            reading = Reading(read_board(*given), ()) if is_for_play else read_with_unknowns(*given)
        except BoardError as error:
            raise forms.ValidationError(str(Mistyped.BOARD(fault=error))) from error
        if self.variant.is_won(reading.position):
            raise forms.ValidationError(_("That game is won already."))
        return reading
