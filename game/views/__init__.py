"""The pages of the game app."""
