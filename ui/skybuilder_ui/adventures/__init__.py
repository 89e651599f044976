"""Choosing, adding and printing a Starter adventure."""
