"""Messages as codes with parameters, and their wording in a language."""
