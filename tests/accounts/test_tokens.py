import re

import pytest
from django.test import Client

from formagent.accounts.models import ApiToken
from formagent.accounts.tokens import issue_token

PAGE = "/settings/api/"


def status_with(token):
    return Client().get("/api/v1/forms", headers={"Authorization": f"Bearer {token}"}).status_code


def test_a_token_is_shown_once_and_works_until_it_is_revoked(signed_in):
    page = signed_in.post(PAGE, {"name": "<Weekly> report"})
    token = re.search(r'value="(fa_[\w-]+)"', page.text)[1]
    assert "no-store" in page["Cache-Control"] and "Not used yet" in page.text
    assert token not in str(ApiToken.objects.values().get())
    assert status_with(token) == 200

    later = signed_in.get(PAGE).text
    assert token not in later and "&lt;Weekly&gt; report" in later and "Last used" in later

    signed_in.post(f"{PAGE}{ApiToken.objects.get().pk}/revoke/")
    assert status_with(token) == 401


@pytest.mark.parametrize("name", ["", " ", "x" * 101, "a\x00b", "taken"])
def test_a_bad_name_makes_no_token(signed_in, owner, name):
    issue_token(owner, "taken")
    assert signed_in.post(PAGE, {"name": name}).status_code == 400
    assert ApiToken.objects.count() == 1


def test_tokens_are_private(signed_in, client, stranger):
    token = issue_token(stranger, "Their script")
    assert "Their script" not in signed_in.get(PAGE).text
    signed_in.post(f"{PAGE}{ApiToken.objects.get().pk}/revoke/")
    assert status_with(token) == 200
    assert client.post(PAGE, {"name": "mine"}).url.startswith("/sign-in/")


def test_the_profile_over_rest(api):
    api.patch("/profile", {"time_zone": "Asia/Shanghai", "email": "me@example.org"})
    api.patch("/profile", {"region": "CN"})
    refusal = api.patch("/profile", {"time_zone": "Mars/Base"})
    assert refusal.status_code == 422 and "Mars/Base" in refusal.json()["detail"]
    assert api.get("/profile").json() == {
        "username": "owner",
        "email": "me@example.org",
        "time_zone": "Asia/Shanghai",
        "region": "CN",
    }


def test_the_region_can_be_set_before_the_zone(api):
    assert api.patch("/profile", {"region": "GB"}).json()["region"] == "GB"
