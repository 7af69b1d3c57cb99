import html
import re

import pytest
from django.urls import reverse

from formagent.starters import chosen, starters


@pytest.mark.parametrize(("header", "language"), [("en", "en"), ("zh-hans", "zh")])
def test_each_card_asks_for_its_own_starter(client, django_user_model, header, language):
    client.force_login(django_user_model.objects.create_user("owner"))
    assert reverse("chat:starters") in client.get(reverse("chat:home")).text
    page = client.get(reverse("chat:starters"), headers={"Accept-Language": header}).text
    requests = map(html.unescape, re.findall(r'<button name="text" value="([^"]+)"', page))
    assert tuple(map(chosen, requests)) == starters(language)


def test_a_cards_request_builds_the_starter(say):
    made = say("Start from the “Wedding RSVP” starter")
    assert made["definition"]["elements"] == chosen("Wedding RSVP").definition()["elements"]


def test_starters_are_searched_and_tried_without_making_a_form(client, owner):
    client.force_login(owner)

    def titles(words, language="en"):
        page = client.get(reverse("chat:starters"), {"find": words}, headers={"Accept-Language": language}).text
        return re.findall("<strong>(.+)</strong>", page)

    assert titles("rsvp WEDDING") == ["Wedding RSVP"]
    assert 1 < len(titles("报名", "zh-hans")) < len(starters("zh"))
    assert titles("qqq") == []
    assert all(chosen(one.title) == one for language in ("en", "zh") for one in starters(language))

    address = reverse("chat:starter_preview", args=["Wedding RSVP"])
    assert address in client.get(reverse("chat:starter"), {"title": "Wedding RSVP"}).text
    assert chosen("Wedding RSVP").elements()[0]["label"] in client.get(address).text
    assert client.post(address).status_code == 422
    assert client.get(reverse("chat:starter"), {"title": "None such"}).status_code == 404
    assert not owner.forms.exists()
