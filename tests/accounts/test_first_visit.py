from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError
from django.db import connection

from formagent.accounts.first_visit import one_time_code
from formagent.accounts.models import User
from formagent.accounts.users import OwnerExists, create_owner, has_owner, user_for_command
from formagent.chat.models import DailySpend
from forms_backend.services.access import forms_of
from forms_backend.services.forms.drafts import create_form
from tests.servers import PASSWORD

pytestmark = pytest.mark.django_db

ACCOUNT = {"username": "王老师", "password": PASSWORD}
HERE = {"HTTP_HOST": "127.0.0.1:8000"}


def test_the_first_visitor_becomes_the_owner_and_closes_sign_up(client):
    assert client.get("/sign-in/", **HERE).url == "/welcome/"
    assert client.post("/welcome/", ACCOUNT, **HERE).url == "/"
    assert get_user(client).is_owner

    client.logout()
    late = {"username": "late", "password": PASSWORD, "code": one_time_code()}
    assert client.post("/welcome/", late, **HERE).url == "/sign-in/"
    assert [user.username for user in User.objects.all()] == ["王老师"]


@pytest.mark.parametrize(
    ("visitor", "public_url"),
    [
        ({"REMOTE_ADDR": "192.168.1.9"}, ""),
        ({"HTTP_HOST": "testserver"}, ""),
        ({"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, ""),
        ({"HTTP_FORWARDED": "for=127.0.0.1"}, ""),
        ({"HTTP_ORIGIN": "https://forms.test"}, ""),
        ({"HTTP_ORIGIN": "http://["}, ""),
        ({}, "https://forms.test"),
    ],
)
def test_anyone_not_plainly_here_needs_the_code(client, settings, visitor, public_url):
    settings.PUBLIC_URL = public_url
    for guess in ({}, {"code": "AAAA-AAAA-AAAA"}, {"code": "验证码"}):
        refusal = client.post("/welcome/", ACCOUNT | guess, **HERE | visitor)
        assert list(refusal.context["form"].errors) == ["code"]
        assert one_time_code() not in refusal.text
    assert not has_owner()

    client.post("/welcome/", ACCOUNT | {"code": one_time_code().lower().replace("-", " ")}, **HERE | visitor)
    assert has_owner()


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("username", "two words"),
        ("username", "(terminal)"),
        ("username", "x" * 151),
        ("username", "a\x00b"),
        ("password", "short"),
        ("password", "password123"),
    ],
)
def test_a_bad_name_or_password_is_refused_at_its_field(client, field, value):
    response = client.post("/welcome/", ACCOUNT | {field: value}, **HERE)
    assert response.status_code == 400
    assert list(response.context["form"].errors) == [field]
    assert not User.objects.exists()


def test_the_owner_inherits_work_done_from_the_terminal(client):
    users = {"Unnamed": user_for_command(None), "Named": user_for_command("王老师"), "Other": user_for_command("ann")}
    for name, user in users.items():
        create_form(user, {"name": name, "elements": []})
        DailySpend.objects.create(user=user, day="2030-05-10")

    client.post("/welcome/", ACCOUNT, **HERE)

    owner = get_user(client)
    assert owner == users["Named"] == user_for_command(None)
    assert {form.name for form in forms_of(owner)} == {"Unnamed", "Named"}


@pytest.mark.parametrize("name", ["", "two words", "(terminal)", "x" * 151])
def test_a_command_refuses_a_name_that_nobody_could_sign_in_with(name):
    with pytest.raises(CommandError, match="cannot be a user name"):
        user_for_command(name)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("names", ["abcd", "aaaa"])
def test_of_visitors_who_arrive_together_one_wins(names):
    together = Barrier(len(names))

    def visit(name):
        together.wait()
        try:
            return create_owner(name, PASSWORD)
        except OwnerExists:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(len(names)) as pool:
        winners = [user for user in pool.map(visit, names) if user]
    assert winners == [User.objects.get()]
