"""What a conversation remembers, and what users have corrected."""
