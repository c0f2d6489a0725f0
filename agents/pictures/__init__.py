"""Questions about a picture. It is read once; exact questions then go to the data, and the rest to a vision model."""
