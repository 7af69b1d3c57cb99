import pytest
from django.conf import settings

from forms_backend.models import Form
from tests.forms_backend.samples import BROKEN, NAME, definition, open_page

SIGN_UP = {
    "name": "用户注册表单",
    "elements": [
        {"type": "text", "label": "姓名"},
        {"type": "email", "label": "邮箱", "validation_regex": "^\\S+@\\S+\\.\\S+$"},
        {"type": "phone", "label": "电话", "validation_regex": "^\\d{11}$"},
        {"type": "password", "label": "密码"},
        {"type": "password_confirm", "label": "确认密码", "match_field": "密码"},
    ],
}
ROUTES = [
    ("get", ""),
    ("put", ""),
    ("delete", ""),
    ("get", "/responses"),
    *[("post", f"/{action}") for action in ("validate", "publish", "close", "reopen")],
]


def problem(reply, status):
    assert (reply.status_code, reply["Content-Type"]) == (status, "application/problem+json")
    document = reply.json()
    assert document["status"] == status
    assert document["title"] and document["detail"] and document["code"]
    return document


def test_from_definition_to_responses(api, client):
    created = api.post("/forms", SIGN_UP)
    form = Form.objects.get()
    path = f"/forms/{form.pk}"
    assert (created.status_code, created.json()) == (201, {"form_id": str(form.pk), "status": "created"})
    assert created["Location"] == f"/api/v1{path}"

    draft = api.get(path).json()
    assert (draft["status"], draft["revision"], draft["share_url"]) == ("draft", 1, None)
    assert api.post(f"{path}/validate").json()["valid"] is True

    publication = api.post(f"{path}/publish").json()
    assert publication["version"] == 1
    assert publication["share_url"] == api.get(path).json()["share_url"]
    assert publication["share_url"] in publication["embed_code"]

    keys = [element["key"] for element in draft["definition"]["elements"]]
    typed = dict(zip(keys, ["李小雨", "", "13800138000", "a long secret", "a long secret"], strict=True))
    assert open_page(client, form)(**typed).status_code == 303
    [item] = api.get(f"{path}/responses").json()["items"]
    assert set(item) >= {
        "id",
        "submitted_at",
        "version",
        "answers",
        "corrected_at",
        "added_by_owner",
        "corrected_by_owner",
    }
    assert (item["score"], item["max_score"], item["waiting"]) == (None, None, False)
    assert "a long secret" not in str(item)
    assert (item["version"], item["answers"]) == (1, {keys[0]: "李小雨", keys[1]: None, keys[2]: "13800138000"})

    assert api.post(f"{path}/close").json()["status"] == "closed"
    assert api.post(f"{path}/reopen").json()["status"] == "published"
    assert api.delete(path).status_code == 204
    problem(api.get(path), 404)


@pytest.mark.parametrize(("method", "suffix"), ROUTES)
def test_only_the_owner_gets_through(method, suffix, api, stranger_api, client, published):
    body = [definition(NAME)] if method == "put" else []
    problem(getattr(stranger_api, method)(f"/forms/{published.pk}{suffix}", *body), 404)
    problem(getattr(api, method)(f"/forms/not-an-id{suffix}", *body), 404)
    signed_out = getattr(client, method)(f"/api/v1/forms/{published.pk}{suffix}")
    problem(signed_out, 401)
    assert signed_out["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize(
    ("header", "status"), [('"1"', 200), ("1", 200), ('W/"1"', 200), ("*", 200), ('"2"', 412), ("latest", 412)]
)
def test_if_match(api, draft, header, status):
    path = f"/forms/{draft.pk}"
    assert api.put(path, definition(NAME), headers={"If-Match": header}).status_code == status
    assert api.get(path)["ETag"] == ('"2"' if status == 200 else '"1"')


def test_an_invalid_form_is_reported_and_not_published(api):
    path = "/forms/" + api.post("/forms", definition(NAME, BROKEN)).json()["form_id"]
    verdict = api.post(f"{path}/validate").json()
    assert verdict["valid"] is False
    assert [(p["severity"], p["element"]) for p in verdict["problems"]] == [("error", "code")]
    assert problem(api.post(f"{path}/publish"), 422)["problems"] == verdict["problems"]
    problem(api.post(f"{path}/reopen"), 409)
    assert api.get(path).json()["share_url"] is None


BAD_BODIES = {
    "empty": ("", 400, "JSON"),
    "cut short": ('{"name": ', 400, "JSON"),
    "not UTF-8": (b'{"name": "\xff"}', 400, "JSON"),
    "not a number": ('{"name": "A", "elements": [{"type": "number", "label": "N", "min": NaN}]}', 400, "NaN"),
    "endless nesting": ("[" * 100_000, 413, "nested"),
    "not an object": ("[]", 422, ""),
    "unknown type": (definition({"type": "hologram", "label": "You"}), 422, "hologram"),
    "too many questions": (definition(*[{"type": "text", "label": "Q"}] * 5000), 422, "1000"),
    "huge": (" " * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1), 413, "large"),
}


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_body_is_refused_with_its_cause(api, case):
    body, status, cause = BAD_BODIES[case]
    assert cause in problem(api.post("/forms", body), status)["detail"]
    assert not Form.objects.exists()


def test_unknown_paths_methods_and_parameters_are_problems_too(api, draft):
    problem(api.get("/nothing"), 404)
    problem(api.delete("/forms"), 405)
    assert "limit" in problem(api.get("/forms?limit=0"), 422)["detail"]
    assert "after" in problem(api.get(f"/forms/{draft.pk}/responses?after=x"), 422)["detail"]


def test_the_cursor_neither_skips_nor_repeats_while_responses_arrive(api, client, published):
    send = open_page(client, published)
    for name in "ABC":
        send(name=name)
    first = api.get(f"/forms/{published.pk}/responses?limit=2").json()
    send(name="D")
    second = api.client.get(first["next"]).json()
    assert [item["answers"]["name"] for item in first["items"] + second["items"]] == list("ABCD")
    assert (first["count"], second["count"], second["next"]) == (3, 4, None)


def test_the_list_pages_through_ones_own_forms(api, stranger_api, draft, published):
    first = api.get("/forms?limit=1").json()
    second = api.client.get(first["next"]).json()
    assert {item["form_id"] for item in first["items"] + second["items"]} == {str(draft.pk), str(published.pk)}
    assert stranger_api.get("/forms").json() == {"count": 0, "next": None, "items": []}


def test_the_openapi_document_describes_a_definition(api):
    document = api.get("/openapi.json").json()
    body = document["paths"]["/api/v1/forms"]["post"]["requestBody"]
    assert body["content"]["application/json"]["schema"] == {"$ref": "#/components/schemas/Definition"}
    assert "elements" in document["components"]["schemas"]["Definition"]["properties"]
