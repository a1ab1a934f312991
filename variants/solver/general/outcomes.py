"""How a compiled search stands when it hands back control."""

# FULL has run out of room for good. CRAMPED can go on once its table of keys is larger.
SEARCHING, WON, EXHAUSTED, FULL, CRAMPED = range(5)
