import pytest

from tests.forms_backend.samples import EMAIL, NAME, open_page


@pytest.mark.parametrize(
    ("type", "first", "again"),
    [
        ("email", "ada@example.com", " ADA@Example.com "),
        ("text", "Ada  Lovelace", "ａｄａ lovelace"),
        ("phone", "138 0013 8000", "+86 138-0013-8000"),
        ("number", "7", "７.0"),
    ],
)
def test_answers_are_compared_after_cleaning(client, publish, type, first, again):
    form = publish({"key": "id", "type": type, "label": "Who", "unique": True}, region="CN")
    assert open_page(client, form)(id=first).status_code == 303
    refused = open_page(client, form)(id=again)
    assert refused.status_code == 409 and "already a response" in refused.text and f'value="{again}"' in refused.text


def test_blanks_and_other_forms_do_not_clash(client, publish):
    for form in [publish(NAME, {**EMAIL, "unique": True}) for _ in range(2)]:
        send = open_page(client, form)
        replies = [send(name="Ada"), send(name="Bo"), send(name="Cy", email="cy@example.com")]
        assert [reply.status_code for reply in replies] == [303] * 3


def test_questions_can_be_unique_together(client, publish):
    form = publish(NAME, EMAIL, unique_together=["name", "email"])
    statuses = [open_page(client, form)(name=name, email="mum@example.com").status_code for name in ("Al", "Bo", "al")]
    assert statuses == [303, 303, 409]


def test_a_rule_switched_on_later_covers_earlier_responses_and_old_tabs(client, publish, republish):
    form = publish(NAME, EMAIL, allow_corrections=True)
    old_tab = open_page(client, form)
    old_tab(name="Ada", email="home@example.com")
    twin = old_tab(name="Bo", email="home@example.com").url.removesuffix("/thanks")

    republish(form, NAME, {**EMAIL, "unique": True}, allow_corrections=True)
    assert old_tab(name="Cy", email="home@example.com").status_code == 409
    assert client.post(twin, {"name": "Bob", "email": "home@example.com"}).status_code == 303
    client.post(f"{twin}/withdraw")
    assert old_tab(name="Cy", email="home@example.com").status_code == 409

    republish(form, NAME, EMAIL)
    assert old_tab(name="Cy", email="home@example.com").status_code == 303
