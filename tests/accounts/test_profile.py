import pytest
from django.urls import reverse

from tests.servers import PASSWORD

DEFINITION = {"name": "Trip", "elements": [{"type": "text", "label": "Name"}]}


def place_of_a_new_form(api):
    form_id = api.post("/forms", DEFINITION).json()["form_id"]
    settings = api.get(f"/forms/{form_id}").json()["definition"]["settings"]
    return settings["time_zone"], settings.get("region")


def sign_in(client, zone):
    client.post(reverse("accounts:sign_in"), {"username": "owner", "password": PASSWORD, "browser_time_zone": zone})
    client.logout()


@pytest.mark.parametrize(
    ("zone", "place"),
    [
        ("Asia/Shanghai", ("Asia/Shanghai", "CN")),
        ("Asia/Kolkata", ("Asia/Kolkata", "IN")),
        ("UTC", ("UTC", None)),
        ("../etc/passwd", ("UTC", None)),
    ],
)
def test_the_browser_fills_the_profile_at_sign_in(client, api, zone, place):
    sign_in(client, zone)
    assert place_of_a_new_form(api) == place


def test_a_later_sign_in_from_elsewhere_leaves_the_profile_alone(client, signed_in, api):
    signed_in.post(reverse("accounts:profile"), {"time_zone": "Europe/London", "region": "IE"})
    sign_in(client, "Asia/Tokyo")
    assert place_of_a_new_form(api) == ("Europe/London", "IE")


def test_without_a_profile_the_settings_decide(api, settings):
    settings.FORMAGENT_TIME_ZONE, settings.FORMAGENT_REGION = "America/Toronto", "CA"
    assert place_of_a_new_form(api) == ("America/Toronto", "CA")
