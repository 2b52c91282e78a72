"""Turns a file of any format into sheets of rows of text. Start at `files`."""
