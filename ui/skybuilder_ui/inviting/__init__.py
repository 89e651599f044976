"""The window's side of the players' phones."""
