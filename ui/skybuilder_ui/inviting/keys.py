"""What the menus need before any phone is invited."""

ASKS_KEYS = "Ctrl+Shift+A"
