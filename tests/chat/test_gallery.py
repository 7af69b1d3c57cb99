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
