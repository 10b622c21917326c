import pytest

from game.rules import DRAW, Deal, DrawMode, Game, Refusal, parse_diagram, parse_move, parse_moves


def played(moves, draw=DrawMode.THREE):
    game = Game.begin(Deal(1, draw).position())
    for move in parse_moves(moves):
        game = game.play(move)
    return game


@pytest.mark.parametrize("draw", DrawMode)
@pytest.mark.parametrize("draws", range(1, 28))
def test_draw_undo_draw_turns_the_same_cards(draw, draws):
    game = played("D " * draws, draw)
    assert game.undo().play(DRAW) == game


def test_a_card_that_undo_put_back_in_the_stock_cannot_be_played():
    game = Game.begin(parse_diagram("stock: AH")).play(DRAW).undo()
    with pytest.raises(Refusal, match="face down"):
        game.play(parse_move("AH-F"))


def test_a_move_a_draw_and_a_refill_each_count_one():
    game = Game.begin(parse_diagram("stock: 5C\n1: AH")).play(*parse_moves("AH-F D D"))
    assert game.count == 3


def test_a_new_move_forgets_what_was_undone():
    game = played("AH-F AS-F").undo().play(DRAW)
    assert not game.can_redo
    assert game.line() == parse_moves("AH-F D")


def test_undo_reverses_restart():
    game = played("AH-F D")
    restarted = game.restart()
    assert (restarted.position, restarted.count, restarted.line()) == (game.start, 0, ())
    back = restarted.play(DRAW).undo().undo()
    assert (back.position, back.count) == (game.position, 2)


def test_moves_played_together_are_undone_together():
    game = played("D").play(*parse_moves("AH-F AS-F D"))
    assert (game.count, game.undo().count, game.undo().redo().count) == (4, 1, 4)


def test_rewind_keeps_to_the_line_since_the_last_restart():
    game = played("D D").restart().play(parse_move("AH-F")).play(DRAW).rewind(1)
    assert game.line() == parse_moves("AH-F")
    assert game.redo().count == 2


@pytest.mark.parametrize("action", [Game.undo, Game.redo, Game.restart])
def test_an_untouched_game_has_nothing_to_take_back(action):
    with pytest.raises(Refusal):
        action(played(""))
