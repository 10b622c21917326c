import pytest

from game.rules import PACK, NotationError, parse_deal, parse_diagram, parse_move, spell


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a move"),
        ("6H", "is not a move"),
        ("1X-3", "'1X' is not a card"),
        ("6H-8", "'8' is not a place"),
        ("6H-0", "'0' is not a place"),
    ],
)
def test_a_malformed_move_is_told_its_fault(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_move(text)


def test_a_long_mistake_is_not_quoted_in_full():
    with pytest.raises(NotationError) as error:
        parse_move("x" * 10_000)
    assert len(str(error.value)) < 100


def test_a_bad_deal_names_the_cards_at_fault():
    with pytest.raises(NotationError, match="7H appears twice, 7D is missing"):
        parse_deal(spell(PACK).replace("7D", "7H"))
    with pytest.raises(NotationError, match="52 cards, not 3"):
        parse_deal("AC 2C 3C")


@pytest.mark.parametrize(
    ("diagram", "cause"),
    [
        ("1: TS 9S", "9S cannot lie on TS"),
        ("1: <TS>", "ends face down"),
        ("foundations: 3H\n1: 2H", "more than one of 2H"),
        ("8: TS", "unknown or repeated pile"),
        ("draw: 2", "1 or 3"),
    ],
)
def test_a_diagram_must_be_a_possible_table(diagram, cause):
    with pytest.raises(NotationError, match=cause):
        parse_diagram(diagram)
