"""Probability lessons built on the cooperative board game Buzz!"""
