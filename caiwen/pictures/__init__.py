"""Users' pictures: taking one in, its form for a model, and what was read off it."""
