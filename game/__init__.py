"""The game: its rules, solver and advice, and the Django app that seats a player at a table."""
