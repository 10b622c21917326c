import pytest

from game.rules import NotationError, numbered_cards, parse_deal_number, spell
from tests.known import reached, rows


@pytest.mark.parametrize("row", rows("numbered"), ids=lambda row: f"{row['number']}-{row['draw']}")
def test_a_number_gives_pysolfcs_cards_and_its_known_line_wins(row):
    assert spell(numbered_cards(int(row["number"]))) == row["cards"]
    assert reached(row).is_won == (row["verdict"] == "winnable")


@pytest.mark.parametrize("text", ["11982", " 11 982 ", "#11,982", "011982", "11\u202f982"])
def test_a_number_is_read_as_people_write_it(text):
    assert parse_deal_number(text) == 11982


@pytest.mark.parametrize("text", ["", "abc", "-1", "1.5", "1e3", "²", "٣"])
def test_other_text_is_not_a_number(text):
    with pytest.raises(NotationError, match="is not a deal number"):
        parse_deal_number(text)


@pytest.mark.parametrize("text", ["0", "000", "1" + "0" * 20, "9" * 5000])
def test_a_number_out_of_range_is_told_the_range(text):
    with pytest.raises(NotationError, match="start at 1 and have at most 20 digits"):
        parse_deal_number(text)
