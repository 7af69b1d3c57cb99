import pytest

from tests.forms_backend.samples import EMAIL, NAME, PASSWORD, open_page

AGE = {"key": "age", "type": "number", "label": "Age"}
CV = {"key": "cv", "type": "file", "label": "CV"}


def test_a_response_is_added_read_and_corrected(api, client, publish):
    form = publish(NAME, EMAIL, AGE)
    path = f"/forms/{form.pk}/responses"
    open_page(client, form)(name="Ada", age="30")
    added = api.post(path, {"answers": {"name": "Bo", "age": 1.5}})
    assert added.status_code == 201
    assert api.get(f"{path}/{added.json()['id']}").json() == added.json()
    first = api.get(path).json()["items"][0]
    assert not api.patch(f"{path}/{first['id']}", {"answers": {"age": 30}}).json()["corrected_by_owner"]
    api.patch(f"{path}/{first['id']}", {"answers": {"age": None, "email": "ada@example.org"}})
    assert [(r["answers"], r["added_by_owner"], r["corrected_by_owner"]) for r in api.get(path).json()["items"]] == [
        ({"name": "Ada", "email": "ada@example.org", "age": None}, False, True),
        ({"name": "Bo", "email": None, "age": 1.5}, True, False),
    ]


@pytest.mark.parametrize(
    "wrong", [{"name": None}, {"name": ["Bo"]}, {"age": "x"}, {"shoe": 1}, {"email": "x"}, {"cv": [{"id": "1"}]}]
)
def test_a_refusal_names_the_question(api, publish, wrong):
    form = publish(NAME | {"required": True}, EMAIL, AGE, CV)
    refusal = api.post(f"/forms/{form.pk}/responses", {"answers": {"name": "Bo"} | wrong})
    assert refusal.status_code == 422
    assert [problem["element"] for problem in refusal.json()["problems"]] == list(wrong)
    assert not form.responses.exists()


def test_the_next_page_keeps_the_filter(api, client, published):
    for name in ("Ada 1", "Bo", "Ada 2"):
        open_page(client, published)(name=name)
    first = api.get(f"/forms/{published.pk}/responses?q=ada&limit=1").json()
    second = api.get(first["next"].split("/api/v1")[1]).json()
    assert (first["count"], second["items"][0]["answers"]["name"], second["next"]) == (2, "Ada 2", None)
    assert api.get(f"/forms/{published.pk}/responses?where=x").json()["code"] == "invalid_filter"


def test_a_stranger_can_neither_read_nor_write(stranger_api, client, published):
    open_page(client, published)(name="Ada")
    path, body = f"/forms/{published.pk}/responses", {"answers": {"name": "Bo"}}
    one = f"{path}/{published.responses.get().pk}"
    replies = [stranger_api.get(one), stranger_api.patch(one, body), stranger_api.post(path, body)]
    assert [reply.status_code for reply in replies] == [404] * 3


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ({"type": "matrix", "rows": ["Food"], "options": ["Good"]}, {"food": "good"}, {"Food": "good"}),
        ({"type": "address"}, {"line1": "1 Elm Road"}, {"street": "1 Elm Road"}),
        ({"type": "signature"}, {"name": "Ada"}, {"text": "Ada"}),
    ],
)
def test_a_part_that_the_question_lacks_is_refused_and_not_dropped(api, publish, question, right, wrong):
    path = f"/forms/{publish(question | {'key': 'q', 'label': 'Q'}).pk}/responses"
    assert api.post(path, {"answers": {"q": wrong}}).status_code == 422
    assert api.post(path, {"answers": {"q": right}}).json()["answers"] == {"q": right}


def test_a_correction_keeps_an_answer_that_hung_on_a_password(api, client, publish):
    hint = {"key": "hint", "type": "text", "label": "Hint", "show_if": {"field": "password", "op": "answered"}}
    form = publish(NAME, PASSWORD, hint)
    open_page(client, form)(name="Ada", password="plum-kettle", hint="Tea")
    corrected = api.patch(f"/forms/{form.pk}/responses/{form.responses.get().pk}", {"answers": {"name": "Ada L"}})
    assert corrected.json()["answers"] == {"name": "Ada L", "hint": "Tea"}
