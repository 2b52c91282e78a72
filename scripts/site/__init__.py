"""Builds the static site: `python -m scripts.site [FOLDER]`."""
