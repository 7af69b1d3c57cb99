import pytest

ADD = {"operations": [{"op": "add", "element": {"type": "number", "label": "Shoe size"}}]}


def labels(reply):
    return [element["label"] for element in reply.json()["definition"]["elements"]]


def test_edit_undo_and_redo(api, draft):
    path = f"/forms/{draft.pk}"
    edited = api.post(f"{path}/edits", ADD, headers={"If-Match": str(draft.revision)})
    assert labels(edited)[-1] == "Shoe size" and edited["ETag"] == f'"{draft.revision + 1}"'
    assert api.post(f"{path}/edits", ADD, headers={"If-Match": str(draft.revision)}).json()["code"] == "stale_revision"
    assert "Shoe size" not in labels(api.post(f"{path}/undo"))
    assert labels(api.post(f"{path}/redo")) == labels(edited)
    assert api.post(f"{path}/redo").json()["code"] == "nothing_to_redo"


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("edits", {}),
        ("edits", {"operations": ["add"]}),
        ("edits", {"operations": [*ADD["operations"], {"op": "remove", "key": "nothing"}]}),
        ("edits", '{"operations": [{"op": "add", "element": {"type": "number", "label": "N", "min": NaN}}]}'),
        ("rename", {"name": ""}),
        ("rename", {"name": "x" * 5000}),
    ],
)
def test_a_bad_change_is_refused_whole(api, draft, route, body):
    assert api.post(f"/forms/{draft.pk}/{route}", body).status_code in (413, 422)
    assert api.get(f"/forms/{draft.pk}").json()["revision"] == draft.revision


def test_rename_and_duplicate(api, published):
    assert api.post(f"/forms/{published.pk}/rename", {"name": "报名"}).json()["name"] == "报名"
    made = api.post(f"/forms/{published.pk}/duplicate")
    copy = api.get(f"/forms/{made.json()['form_id']}").json()
    assert (made.status_code, copy["name"], copy["status"]) == (201, "Copy of 报名", "draft")


def test_only_a_published_form_has_a_link_and_a_qr_code(api, draft, published):
    assert api.get(f"/forms/{published.pk}/qr.png").content.startswith(b"\x89PNG")
    assert published.slug in api.get(f"/forms/{published.pk}/share").json()["embed_code"]
    assert api.get(f"/forms/{draft.pk}/qr.png").json()["code"] == "not_published"


def test_someone_elses_form_is_not_found(stranger_api, published):
    for route in ("edits", "rename", "undo", "redo", "duplicate", "conversation"):
        assert stranger_api.post(f"/forms/{published.pk}/{route}", ADD | {"name": "Mine"}).status_code == 404
    for route in ("share", "qr.png"):
        assert stranger_api.get(f"/forms/{published.pk}/{route}").status_code == 404
