"""Friends playing the same deals against one another."""
