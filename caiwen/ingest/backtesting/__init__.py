"""The files that a backtest reads, through the importer's readers and into no database."""
