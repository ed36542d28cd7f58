"""Chances to win: simulated and exact."""
