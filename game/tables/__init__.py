"""A game in progress: what a table remembers, how it is stored, and the view that serves it."""
