"""Serving the phones their pages. Nothing here imports Qt."""
