"""Simulation: flat bets, betting systems and card counts, on real shoes and every core.

Importing this needs NumPy. Numba is imported only when a shoe is dealt.
"""
