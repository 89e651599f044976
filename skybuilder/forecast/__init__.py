"""How a fight is likely to go, found by playing it many times on copies."""
