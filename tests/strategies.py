"""Hypothesis strategies for arbitrary play."""

import random

from hypothesis import strategies as st

from game.rules import PACK, DrawMode, Game, Play, Position, legal_moves


def careless_game(seed, draw, length):
    """Random legal moves, leaning toward the foundations so that games get somewhere."""
    rng = random.Random(seed)
    game = Game.begin(Position.deal(rng.sample(PACK, len(PACK)), draw))
    for _ in range(length):
        if not (moves := legal_moves(game.position)):
            break
        weights = [4 if isinstance(move, Play) and move.column is None else 1 for move in moves]
        game = game.play(*rng.choices(moves, weights))
    return game


games = st.builds(
    careless_game, st.integers(0, 2**32), st.sampled_from(DrawMode), st.integers(0, 200)
)
positions = games.map(lambda game: game.position)
