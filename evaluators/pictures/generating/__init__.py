"""Draws pictures from a database, and asks questions of them whose answers it computes itself."""
