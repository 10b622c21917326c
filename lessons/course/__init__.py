"""The guided lessons: their scripts, the one runner that plays them, and their pages."""
