"""The search for any game that has a description, on the compiled generator."""
