"""Typed values as JSON and CSV, and the schemas that describe them."""
