"""A forward-only contest on the backtest's scorer."""
