"""The compiled player behind hints and levels. It is never told where a face-down card lies.

Importing any module here imports Numba, so callers wait until they first need one.
"""
