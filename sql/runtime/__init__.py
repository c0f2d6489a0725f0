"""MySQL's functions in Python, for SQLite to call while a query runs."""
