"""The second window, which the players watch, and what the GM works it with."""
