"""For the features that keep rows of their own beside a player's games."""

from django.dispatch import Signal

guest_absorbed = Signal()  # with `member` and `guest`, at a login
erasure_begun = Signal()  # with the Player as `instance`, whose name must go at once
game_won = Signal()  # with `game`, in the transaction that stores its first win
game_given_up = Signal()  # with `game`, when it is left for a new deal after a move
time_ran_out = Signal()  # with `game`, which is as it was when its tournament closed
deal_wanted = Signal()  # with `request`, `variant` and the deals `seen`. It may return a number
