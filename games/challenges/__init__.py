"""Friends playing the same deal against one another."""
