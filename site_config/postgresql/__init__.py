"""Django's PostgreSQL backend, for servers that stall and poolers that share."""
