class BoardError(ValueError):
    """The text is not a board. The message names the card or the line at fault."""
