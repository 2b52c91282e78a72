"""Proposes a plan from the first rows of a sheet, and reads nothing. Start at `propose`."""
