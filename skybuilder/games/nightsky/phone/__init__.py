"""A character on a phone."""
