"""Indicators, backtests and the luck ceiling: arrays in, arrays out."""
