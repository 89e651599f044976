"""Caches, new gear for the stash, and sharing out what a fight leaves."""
