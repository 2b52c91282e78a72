"""Reads a sheet as its plan says, and chooses nothing. Start at `follow`."""
