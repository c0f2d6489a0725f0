"""Users' files and reports -> SQLite."""
