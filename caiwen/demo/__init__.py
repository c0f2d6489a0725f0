"""A small invented market, for a first run."""
