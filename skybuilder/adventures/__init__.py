"""The Starter adventures: reading them, and adding one to a campaign."""
