"""The rules guide, and the wording and diagrams that it shares with the printed pages."""
