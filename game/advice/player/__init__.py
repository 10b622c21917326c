"""The compiled players behind hints and levels. Neither chooses a move by a card it cannot see.

Importing any module here imports Numba, so callers wait until they first need one.
"""
