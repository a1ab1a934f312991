"""Where the books play a game in another way than we do, as a switch for that game."""

from collections.abc import Mapping

from variants.language.messages import Phrase
from variants.rules_text.labels import HouseRule, RuleLabel
from variants.rules_text.vocabulary import Values

Switches = dict[Phrase, Values]

_FROM_WASTE: Switches = {HouseRule.SPACES_FROM_WASTE: {"spaces_from": "waste"}}
_AT_ONCE: Switches = {RuleLabel.REFILLS_FROM_WASTE: {"refills_from_waste": True}}
_ONLY_TOPS: Switches = {HouseRule.ONLY_TOPS_SHOW: {"face_down": "all-but-top"}}
_SPACES_FIRST: Switches = {RuleLabel.FILLS_SPACES_FIRST: {"fills_spaces_first": True}}
_BY_CHOICE: Values = {"refills_from_waste": False, "refills_by_choice": True}

# Others, such as more passes or a merci, follow from the declarations.
TRADITIONS: Mapping[str, Switches] = {
    "accordion": {RuleLabel.JUMPS_FORWARD: {"jumps_forward": True}},
    "aces-up": _SPACES_FIRST,
    "addiction": {HouseRule.GAPS_AFTER_RUNS: {"gaps_at_random": False}},
    "agnes-bernauer": _ONLY_TOPS,
    "american-toad": _FROM_WASTE | {HouseRule.HIDES_RESERVE: {"reserves_face_up": False}},
    "baroness": _SPACES_FIRST,
    "big-harp": {RuleLabel.KINGS_ONLY: {"kings_only": True}},
    "braid": _AT_ONCE | {HouseRule.ALWAYS_UP: {"chooses_direction": False}},
    "bristol": {RuleLabel.KINGS_SLIDE: {"kings_slide": True}},
    "carpet": _AT_ONCE,
    "congress": {RuleLabel.REFILLS_BY_CHOICE: _BY_CHOICE},
    "crescent": _ONLY_TOPS | {HouseRule.CROSSES: {"crossing": "both-ways"}},
    "deuces": {HouseRule.NO_KING_ON_ACE: {"wraps": False}},
    "double-freecell": {HouseRule.EIGHT_FOUNDATIONS: {"foundations": "in-suit"}},
    "duchess": {HouseRule.SPACES_AT_ONCE: {"spaces_from": "reserves-at-once"}},
    "eagle-wing": _FROM_WASTE | {HouseRule.NO_BUILDING: {"builds": False}},
    "forty-and-eight": {HouseRule.FIVE_DEEP: {"depths": 5}},
    "four-seasons": _FROM_WASTE,
    "miss-milligan": {RuleLabel.POCKET_RETURNS_WHOLE: {"pocket_returns_whole": True}},
    "napoleons-tomb": {HouseRule.PLACE_FOR_A_SIX: {"place_for_rank": 6}},
    "picture-gallery": {HouseRule.RESERVES_WAIT: {"refills_reserves": False}},
    "storehouse": _FROM_WASTE,
    "sultan": _AT_ONCE,
    "windmill": {
        HouseRule.SPACES_WAIT: {"refills_from_waste": False},
        HouseRule.CROSSES_TO_CENTRE: {"crossing": "to-the-centre"},
    },
}
