"""What the line under the table says about a click."""

from variants.language.messages import Phrase


class Notice(Phrase):
    REFUSED = "{reason}."
    RESTARTED = "Back at the start. Undo brings your moves back."
    RESTART_UNDONE = "Back at move {number}, as before the restart."
    NEW_ATTEMPT = "A new attempt at the same cards. Your win is kept in My games."
    GOAL_MET = "You have met the daily goal."
    PAST_GOAL_MET = "You have met the goal of an earlier day."
    STALE = "This game has moved on in another tab or on another device. Here it is now."


class Cannot(Phrase):
    """Reasons for an IllegalMove that are the site's, and not the rules'."""

    FINISH = "Not every card can go home yet"
    SEND_SAFELY = "No card can safely go home yet"
    FILL_GAP = "Nothing fits this gap"
    CHOOSE_FOR_GAP = "Several cards fit this gap. Pick one up first"
    UNDO = "There is nothing to undo"
    REDO = "There is nothing to redo"
    IN_TOURNAMENT = "That has to wait until you have finished the tournament"
    GO_ON = "A game holds at most {most:,} moves. Undo, or restart"
