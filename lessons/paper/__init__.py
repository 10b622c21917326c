"""Klondike for people with a real pack: the table-side reference and the deal sheet."""
