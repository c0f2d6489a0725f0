"""What a database holds and what it means: tables, terms and the names of things."""
