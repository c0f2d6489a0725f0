"""A clause's tags -> a frame, pass by pass."""
