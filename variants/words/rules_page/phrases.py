"""The sentences from which a variant's deal and play are told."""

from variants.language.messages import Phrase


class Dealt(Phrase):
    TWO_DECKS = "Two decks are shuffled together, making {size} cards."
    FEW_SUITS = "The {size} cards are all {suits:or}."
    EVEN = (
        "There are {piles} {word:plural} of one card.",
        "There are {piles} {word:plural} of {count} cards.",
    )
    UNEVEN = "There are {piles} {word:plural}, of {fewest} to {count} cards."
    NEARLY_EVEN = "There are {piles} {word:plural}, of {fewest} or {count} cards."
    NO_CARDS = "The {piles} {word:plural} start empty."
    LINE = "All {cards} cards lie in one line, which reads like the lines of a page."
    GRID = "The cards lie in {rows} rows of {length}."
    HEAP = (
        "The table holds {cards} cards in overlapping rows, each covered by two in the row below."
    )
    PLACES = "The table holds {cards} cards, each in a place of its own."
    GAPS = "The Aces are then taken out, which leaves {gaps} gaps."
    FACE_UP = "All of them are face up."
    TOPS_FACE_UP = "Only the top card of each is face up."
    BOTTOM_ROW_FACE_UP = "Only the bottom row is face up."
    SOME_FACE_DOWN = "The lowest cards, {hidden} in all, are face down."
    EVERY_OTHER_DOWN = "Every other card is face down, {hidden} in all."
    SCATTERED_DOWN = "Some of the cards are face down, {hidden} in all."
    KINGS_SINK = "Each King then sinks to the bottom of its {word}, so that it traps nothing."
    WINGS = "They lie in two wings. On an upright screen they hang side by side."
    ACES_HOME = "The Aces start on the foundations."
    RANK_HOME = "Every {rank} starts on a foundation."
    SUITS_START = "For each suit, the foundations start with {ranks:a,and}."
    CARD_HOME = "The {card} starts on foundation {number}."
    CARD_IN_CENTRE = "The {card} starts the centre foundation."
    CARDS_HOME = "In order, the foundations start with the {cards:and_the}."
    OTHERS_EMPTY = (
        "The other {count} foundation starts empty.",
        "The other {count} foundations start empty.",
    )
    STARTERS = "The foundations start with {ranks:a,and}."
    STARTER = "The {card} starts the foundation."
    BASE_CARDS = "{count} cards of one rank start on the foundations. That is the base rank."
    BASE_CARD = "One card starts on its foundation. Its rank is the base rank of the deal."
    EMPTY_HOMES = "The {homes} foundations start empty."
    EMPTY_HOME = "The foundation starts empty."
    EMPTY_CELLS = "The {cells} free cells start empty."
    FILLED_CELLS = "Of the {cells} free cells, {filled} start with a card."
    FULL_CELLS = "Each of the {cells} free cells starts with a card."
    EMPTY_CELL = "The free cell starts empty."
    FULL_CELL = "The free cell starts with a card."
    ONE_FILLED_CELL = "One of the {cells} free cells starts with a card."
    RESERVES = "The reserve is {cards} cards, all of which can be played."
    WASTE = "One card starts the waste."
    STOCK = "The other {cards} cards are the stock."
    ALL_STOCK = "All {cards} cards are the stock."
    STOCK_FACE_UP = "The stock is face up too, and its cards are listed in order under the table."
    OPEN_STOCK = "The other {cards} cards are the stock, whose top card lies face up beside it."


class Played(Phrase):
    OWN_RULES = "This game has rules of its own. When the table refuses a move, it says why."

    ONE_CARD = "Only the top card of a {word} can move: the one that nothing covers."
    ONE_CARD_OR_ALL = (
        "The top card of a {word} can move, or the whole {word}, but never a part of it."
    )
    WHOLE_PILE = (
        "A {word} moves onto another only as a whole, be it one card or many, and its bottom card "
        "must fit. Its top card can go to a foundation by itself."
    )
    ANY_GROUP = "Any face-up card can move, and takes all that lies on it, in order or not."
    RUN = "Cards that run down move together."
    RUN_IN_COLOURS = "Cards that run down in alternating colours move together."
    RUN_IN_COLOUR = "Cards that run down in one colour move together."
    RUN_IN_SUIT = "Cards that run down in one suit move together."
    RUN_IN_OTHER_SUITS = "Cards that run down, each on another suit, move together."
    LIFT_A_RUN = "Click the deepest card to lift them all."
    ROOM_IN_CELLS = "A run can be one card longer than the number of empty cells."
    ROOM_DOUBLES = "That doubles for each empty {word} that is not its destination."
    ROOM_IN_SPACES = (
        "That needs room. One card can always move, and the number doubles for each empty {word} "
        "that is not the destination."
    )
    MERCI = (
        "Once in a game you may draw a buried face-up card out of a {word}. It is laid on top, "
        "and played from there as usual. This is the merci."
    )
    MERCI_WAITS = "It is allowed only after the last redeal."
    TURNS_UP = "A face-down card turns up when it is uncovered."

    DOWN_IN_ANY_SUIT = "A card goes on one that is a rank higher, of any suit: any 7 on any 8."
    DOWN_IN_COLOURS = (
        "A card goes on one of the other colour and a rank higher: a red 7 on a black 8."
    )
    DOWN_IN_SUIT = (
        "A card goes on the next higher card of its suit: the 7 of hearts on the 8 of hearts."
    )
    DOWN_IN_COLOUR = "A card goes on one of its own colour and a rank higher: a red 7 on a red 8."
    DOWN_IN_OTHER_SUIT = (
        "A card goes on one that is a rank higher, of any suit but its own: the 7 of hearts on any "
        "8 but the 8 of hearts."
    )
    EITHER_IN_OTHER_SUIT = (
        "A card goes on one that is a rank higher or lower, of any suit but its own."
    )
    EITHER_IN_COLOUR = "A card goes on one of its own colour and a rank higher or lower."
    EITHER_IN_ANY_SUIT = "A card goes on one that is a rank higher or lower, of any suit."
    EITHER_IN_COLOURS = "A card goes on one of the other colour and a rank higher or lower."
    EITHER_IN_SUIT = (
        "A card goes on the next higher or lower card of its suit: the 7 of hearts on the 6 or "
        "the 8."
    )
    NO_BUILDING = "You cannot build on the cards of a {word}."
    HOLDS = "A {word} holds at most {count} cards."
    KING_ON_ACE = "A King goes on an Ace."
    WRAPS = "King and Ace are neighbours, either way round."
    DOES_NOT_WRAP = "King and Ace are not neighbours."

    NO_REFILLS = "An empty {word} is never refilled."
    STOCK_REFILLS = "Only a deal from the stock can fill an empty {word}."
    REDEAL_REFILLS = "Only a redeal can fill an empty {word}."
    ANY_REFILLS = "Any card may fill an empty {word}."
    KING_REFILLS = "Only a King, with any cards that it carries, may fill an empty {word}."
    LAST_RANK_REFILLS = (
        "Only a card of the rank just below the base rank, with any cards that it carries, may "
        "fill an empty {word}."
    )
    RESERVE_REFILLS = (
        "An empty {word} is filled at once from the reserve, for as long as that lasts."
    )
    THEN_ANY_REFILLS = "After that, any card may fill it."
    THEN_NO_REFILLS = "After that, no card may be moved into it."
    CELLS = "A free cell holds any one card, which can later go to a {word} or a foundation."
    CELLS_FOR_ONE_PILE = "A free cell holds any one top card, which can be played from there."
    RESERVE = "The top card of the reserve can be played, but nothing goes back onto it."
    RESERVES = "Any card of the reserve can be played, but nothing goes back to it."

    PARKS = "The waste's card goes to a foundation, or onto any {word}, whatever is there."
    PARKED = "The top card of a {word} can go only to a foundation."
    ONE_IN_A_PLACE = "Each {word} holds one card, which can go only to a foundation."
    GALLERY = "Each place is to hold a pile in one suit, whose ranks depend on its row."
    GALLERY_ROW = "In row {row} they are {ranks:and}, in that order."
    GALLERY_MOVES = "One card moves at a time, from the top of any pile, even if it lies rightly."
    GALLERY_SPACE = "An empty place takes a card of its row's first rank, in any suit."
    WRONG_START = "A card of any other rank that was dealt there takes nothing, and must move away."
    HOME_IN_ANY_SUIT = "Each foundation is built from Ace up to King, in any mix of suits."
    HOME_IN_STEPS = (
        "Suits do not matter. The foundations climb in steps of {steps:and}, counting on from "
        "King to Ace, and each ends with a King."
    )
    OUTRANKED = (
        "Click a top card to discard it, when a higher card of its suit is on top of another "
        "{word}. Aces are high."
    )
    INTO_A_SPACE = "A top card can move to an empty {word}, and to no other."
    ONTO_FOUNDATION = "Click a top card to play it on the foundation."
    MAY_GO_ON_FOUNDATION = "A top card may be played on the foundation."
    FOUNDATION_TAKES = "It must be one rank above or below the card there, of any suit."
    ANY_FIRST = "Only the very first may be any top card that you like."
    JUMPS = (
        "A card goes on the one just before it, or on the third before it, if the two share a "
        "suit or a rank."
    )
    JUMPS_FORWARD = "In the same way it may go on the one just after it, or on the third after it."
    CLOSES_UP = "The covered card is discarded, and the line closes up."

    GAP = "Any card can move, but only into a gap."
    GAP_TAKES = "A gap takes the next higher card, in suit, of the card on its left."
    GAP_AT_START = "A gap at the start of a row takes any 2."
    DEAD_GAP = "A gap after a King, or after another gap, takes nothing."

    HOME_FROM_ACE = "Each foundation is built in one suit, from Ace up to King."
    HOME_FROM_BASE = (
        "Each foundation is built up in one suit from the base rank, through King and Ace."
    )
    TWO_HOMES = "Each suit has two."
    STAYS_HOME = "Nothing comes back off a foundation."
    COMES_BACK = "Its top card may come back to a {word}."
    WHOLE_SUITS = "A run from King to Ace in one suit leaves the table by itself."

    ONTO_WASTE = "Click a card that nothing covers to play it on the waste."
    WASTE_TAKES = "It must be one rank above or below the waste's top card, of any suit."
    NOTHING_ON = "Nothing can be played on {rank:a}."
    ONLY_ON = "Only {ranks:a,or} can be played on {rank:a}."

    PAIR_BY_TOTAL = "Click two cards that add up to {total} to remove them."
    CARD_VALUES = "An Ace is 1, a Jack 11, a Queen 12 and a King 13."
    PAIR_BY_RANK = "Click two cards of the same rank to remove them."
    PAIR_BY_STEP = "Click two cards that are a rank apart to remove them."
    PAIR_IN_SUIT = "They must be of one suit."
    PAIR_IN_COLOUR = "They must be of one colour."
    PAIR_IN_COLOURS = "One must be red and the other black."
    PAIR_IN_OTHER_SUITS = "They must be of different suits."
    MUST_TOUCH = "They must touch, by a side or a corner."
    KING_ALONE = "A King leaves alone, with one click."
    FREE_CARDS = "You may use any card that nothing covers."
    FREE_CARDS_AND_STOCK = (
        "You may use any card that nothing covers, the stock's face-up card and the top of the "
        "waste."
    )

    NO_STOCK = "There is no stock and no redeal."
    DRAW = (
        "Click the stock to turn a card onto the waste.",
        "Click the stock to turn {count} cards onto the waste.",
    )
    SHORT_DRAW = "If fewer are left, it turns those."
    DISCARD = "Click the face-down stock to move its face-up card to the waste and show the next."
    WASTE_PLAYS = "The waste's top card can be played."
    ONE_PASS = "There is one pass through the stock."
    PASSES = (
        "When the stock is empty, click its place to turn the waste over. There are {passes} "
        "passes in all."
    )
    ENDLESS = (
        "When the stock is empty, click its place to turn the waste over, as often as you like."
    )
    DEAL_A_ROUND = (
        "Click the stock to deal one card onto every {word}. It will not deal while one is empty."
    )
    DEAL_ONTO_SPACES = "Click the stock to deal one card onto every {word}, empty or not."
    SHORT_LAST_DEAL = (
        "The last deal has only {count} card, which goes onto the first {word}.",
        "The last deal has only {count} cards, which go onto the first {count} {word:plural}.",
    )
    ONE_SHORT_DEAL = (
        "Click the stock to deal its {count} card onto the first {word}.",
        "Click the stock to deal its {count} cards, one onto each of the first {count} "
        "{word:plural}.",
    )
    LAST_TO_RESERVES = (
        "The last deal has {count} card over, which goes to a reserve.",
        "The last deal has {count} cards over, which go one each to the reserves.",
    )
    SPACES_FIRST = "But first you must fill any empty {word}, while another has a card to spare."
    DEAL_TO_RESERVES = (
        "Click the stock to deal one card onto every reserve, empty or not. If too few are left, "
        "the first reserves get them."
    )
    NOT_WITH_A_SPACE = "It will not deal while any {word} is empty."
    EVEN_WITH_A_SPACE = "An empty {word} is not skipped."
    PLACE_FIRST = "Each card must be placed before the next is turned."
    REGATHER = (
        "A redeal picks up each {word} in turn and deals the cards again in lots of {count}, "
        "without shuffling. You may redeal as often as you like."
    )
    CLOSE_UP = (
        "Click the stock to close up: the cards slide towards the top left in reading order, and "
        "the stock fills the places left at the end."
    )
    CLOSE_UP_ANY_TIME = (
        "You may close up whenever that would move a card, even if pairs remain or the stock is "
        "empty."
    )
    REDEAL_FANS = (
        "A redeal shuffles the cards that are not home, and deals them in new fans of {fan}."
    )
    REDEAL_COLUMNS = (
        "A redeal shuffles the cards of every {word} together, and deals them again in lots of "
        "{count}."
    )
    SHORT_LAST_LOT = "The last {word} dealt may get fewer."
    LARGER_LOTS = "If that would leave cards over, each {word} gets more."
    REDEALT_FACE_UP = "They are all dealt face up."
    REDEAL_ROWS = (
        "A redeal keeps each row's 2 and the cards that follow it in order. It shuffles the rest,"
        " and deals them again with a gap after each row's kept cards."
    )
    REDEAL_ROWS_AT_RANDOM = (
        "A redeal keeps each row's 2 and the cards that follow it in order. It shuffles the rest, "
        "and the new gaps may fall anywhere among them."
    )
    ROTATE = "A redeal shuffles nothing: in every {word}, the bottom card moves to the top."
    REDEALS = (
        "You have {count} redeal, to use when you choose.",
        "You have {count} redeals, to use when you choose.",
    )

    WIN_AT_HOME = "You win when all {size} cards are home."
    WIN_BY_REMOVING = "You win when all {size} cards are gone."
    WIN_BY_CLEARING = "You win when the table is cleared."
    WIN_WITH_RESERVES_LEFT = "You win when no card is left outside the reserves."
    WIN_WITH_STOCK_LEFT = (
        "You win when the table is cleared, whatever is left in the stock and waste."
    )
    WIN_WITH_ONE = "You win when one card is left."
    WIN_WITH_ONE_IN_EACH = "You win when only the Aces are left, one in each {word}."
    WIN_IN_ROWS = "You win when each row runs from 2 to King in one suit."
    WIN_IN_PILES = "You win when the Aces are home and every pile of the gallery is complete."
