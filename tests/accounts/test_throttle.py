from urllib.parse import urlsplit

import pytest
from django.test import Client

from formagent.accounts import resets
from formagent.accounts.first_visit import one_time_code
from forms_backend import rate_limits
from tests.servers import PASSWORD


@pytest.fixture(autouse=True)
def _fresh_limits(settings):
    settings.RATE_LIMITS, settings.REDIS_URL = True, ""
    rate_limits._limiter.cache_clear()


def sign_in(client, name="owner", password=PASSWORD):
    return client.post("/sign-in/", {"username": name, "password": password}).status_code


def use_up_the_name():
    for number in range(30):
        sign_in(Client(REMOTE_ADDR=f"127.0.1.{number}"), password="wrong")


@pytest.mark.parametrize("name", ["owner", "nobody"])
def test_after_ten_tries_even_the_right_password_waits(client, owner, name):
    assert [sign_in(client, name, "wrong") for _ in range(10)] == [200] * 10
    assert sign_in(client, name) == 429


def test_one_persons_mistakes_do_not_keep_out_others(client, owner, stranger):
    for _ in range(40):
        sign_in(client, password="wrong")
    assert sign_in(Client(), "stranger") == 302
    assert sign_in(Client(REMOTE_ADDR="127.0.0.2")) == 302


def test_a_known_browser_gets_in_while_others_must_wait(client, owner, stranger):
    colleague = Client()
    for browser, name in [(client, "owner"), (colleague, "stranger")]:
        sign_in(browser, name)
        browser.post("/sign-out/")
    use_up_the_name()
    assert sign_in(colleague) == 429
    assert sign_in(client) == 302


def test_a_reset_link_lets_a_new_browser_in(client, owner):
    use_up_the_name()
    page = client.get(urlsplit(resets.reset_link(owner)).path).url
    assert client.post(page, {"password": PASSWORD}).url == "/"
    client.post("/sign-out/")
    assert sign_in(client) == 302


def test_the_one_time_code_is_limited_for_each_address(client, db, settings):
    settings.PUBLIC_URL = "https://forms.test"
    account = {"username": "ann", "password": PASSWORD, "code": one_time_code()}
    assert [client.post("/welcome/", account | {"code": "wrong"}).status_code for _ in range(10)] == [400] * 10
    assert client.post("/welcome/", account).status_code == 429
    assert Client(REMOTE_ADDR="127.0.0.2").post("/welcome/", account).status_code == 302
