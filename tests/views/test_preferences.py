import pytest

from tests.pages import Page


def test_switches_reach_every_page_and_keep_the_deal_choices(client):
    client.post("/play/", {"draw": 3, "level": "random"})
    client.post("/preferences/", {"switches": ["left-handed", "hide-count"]})
    assert Page(client.get("/rules/")).html["class"] == ["left-handed", "hide-count"]
    assert client.get("/play/").url.endswith("?draw=3&level=random")


def test_an_unknown_switch_is_refused(client):
    response = client.post("/preferences/", {"switches": "sound"})
    assert response.status_code == 400
    assert "no such preference" in response.text


@pytest.mark.parametrize(
    ("asked", "given"),
    [("/deal/1/?draw=3", "/deal/1/?draw=3"), ("//example.com/", "/"), ("javascript:x", "/")],
)
def test_saving_leads_back_but_never_off_the_site(client, asked, given):
    assert client.post("/preferences/", query_params={"next": asked}).url == given
