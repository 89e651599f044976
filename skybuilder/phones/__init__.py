"""What each player's phone shows and does, apart from how it gets there."""
