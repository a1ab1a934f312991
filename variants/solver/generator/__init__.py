"""The compiled move generator: a referee for searches, on tables made from a description."""
