"""Punto Banco: bettors stake against the house, and the rules play both hands."""
