import re
from html import unescape

import pytest
from django.template.loader import render_to_string

from lessons.guide.wording import RULES

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("address", ["/rules/", "/print/"])
def test_the_guide_and_the_reference_state_every_rule_in_the_same_words(client, address):
    page = unescape(client.get(address).text)
    assert [rule for rule in RULES.values() if rule not in page] == []


@pytest.mark.parametrize("address", ["/rules/", "/print/"])
def test_every_card_and_link_within_the_page_leads_to_one_place(client, address):
    page = client.get(address).text
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_the_guide_ends_with_a_choice_of_mode_and_a_play_button(client):
    ending = client.get("/rules/").text.rpartition("</details>")[2]
    assert all(words in ending for words in ("Draw One", "Draw Three", ">Play</button>"))


def test_the_three_steps_need_no_context():
    section = render_to_string("lessons/three_steps.html")
    assert section.count("<h3>") == section.count('role="img"') == 3
