"""Members: signing up, logging in, and taking or deleting one's data."""
