"""The words of technical analysis. Each becomes an ordinary term of a table of prices, so every rule works on it."""
