import pytest
from django.contrib.auth import get_user

from formagent.accounts.models import ApiToken
from formagent.accounts.tokens import issue_token
from formagent.accounts.users import user_for_command
from tests.servers import PASSWORD

NEW_CONVERSATION = "/api/v1/conversations"


@pytest.mark.parametrize(("wanted", "reached"), [("/forms/", "/forms/"), ("https://other.test/", "/")])
def test_signing_in_returns_to_a_page_of_this_site(client, owner, wanted, reached):
    assert client.post("/sign-in/", {"username": "owner", "password": PASSWORD, "next": wanted}).url == reached
    assert get_user(client) == owner


@pytest.mark.parametrize(("name", "password"), [("owner", "wrong"), ("nobody", PASSWORD), ("scripted", "!")])
def test_a_wrong_password_keeps_the_name(client, owner, name, password):
    user_for_command("scripted")
    response = client.post("/sign-in/", {"username": name, "password": password})
    assert "do not match" in response.text
    assert f'value="{name}"' in response.text
    assert get_user(client).is_anonymous


def test_signing_out_takes_a_post(signed_in):
    assert signed_in.get("/sign-out/").status_code == 405
    assert signed_in.post("/sign-out/").url == "/sign-in/"
    assert get_user(signed_in).is_anonymous


def test_htmx_is_sent_to_sign_in_as_a_whole_page(client, owner):
    assert client.get("/", headers={"HX-Request": "true"})["HX-Redirect"] == "/sign-in/"


def test_a_token_is_not_stored_and_ends_with_its_user(client, owner):
    token = issue_token(owner)
    assert token not in str(list(ApiToken.objects.values()))
    headers = {"Authorization": f"Bearer {token}"}
    assert client.post(NEW_CONVERSATION, headers=headers).status_code == 201

    owner.is_active = False
    owner.save()
    assert client.post(NEW_CONVERSATION, headers=headers).status_code == 401


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wrong", "Bearer é", "Basic b3duZXI="])
def test_the_api_takes_no_session_in_place_of_a_token(signed_in, authorization):
    assert signed_in.post(NEW_CONVERSATION, headers={"Authorization": authorization}).status_code == 401


def test_the_sign_in_page_shows_a_filing_number_only_where_one_is_set(client, owner, settings):
    assert "beian.miit.gov.cn" not in client.get("/sign-in/").text
    settings.FORMAGENT_ICP_NUMBER = "京ICP备00000000号"
    assert "京ICP备00000000号</a>" in client.get("/sign-in/").text
