import pytest

SHORTHAND = {
    "form_name": "用户注册表单",
    "fields": [
        {"name": "姓名", "type": "text"},
        {"name": "邮箱", "type": "email", "validation": "email_format"},
        {"name": "电话", "type": "tel", "validation": "phone_format"},
        {"name": "密码", "type": "password"},
        {"name": "确认密码", "type": "password", "validation": "match_password"},
    ],
}


def definition(**element):
    return {"name": "Quiz", "elements": [{"type": "text", "label": "Name", **element}]}


@pytest.mark.parametrize("arguments", [SHORTHAND, {"form_definition": SHORTHAND}])
def test_the_shorthand_becomes_a_definition(call, arguments):
    created = call("create_form", said="做一个表单", **arguments)
    assert (created["status"], created["message"]) == ("success", "表单创建成功")
    elements = call("get_form", form_id=created["form_id"])["definition"]["elements"]
    assert [element["type"] for element in elements] == ["text", "email", "phone", "password", "password_confirm"]
    assert elements[4]["match_field"] == elements[3]["key"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"form_definition": definition(type="hologram")}, "hologram"),
        ({"form_name": "Quiz", "fields": [{"name": "Again", "validation": "match_password"}]}, "Again"),
        ({"form_name": "Quiz", "fields": [{"name": "Code", "validation": "magic"}]}, "magic"),
        ({"fields": [{"name": "Code"}]}, "form_name"),
        ({"form_definition": definition(), "user_id": 1}, "user_id"),
    ],
)
def test_a_refusal_names_its_cause(call, arguments, named):
    report = call("create_form", **arguments)
    assert report["status"] == "error"
    assert named in report["message"]
    assert report["hint"]


def test_an_invalid_form_cannot_be_published(call):
    form_id = call("create_form", form_definition=definition(validation_regex="(("))["form_id"]
    assert call("validate_form_structure", form_id=form_id)["code"] == "invalid_form"
    assert call("publish_form", form_id=form_id)["code"] == "not_publishable"
    repair = [{"op": "update", "key": "Name", "changes": {"validation_regex": None}}]
    assert call("edit_form", form_id=form_id, operations=repair)["revision"] == 2
    assert call("publish_form", form_id=form_id, revision=1)["code"] == "stale_revision"
    assert "/f/" in call("publish_form", form_id=form_id, revision=2)["share_url"]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_form", {}),
        ("validate_form_structure", {}),
        ("publish_form", {}),
        ("edit_form", {"operations": [{"op": "remove", "key": "Name"}]}),
    ],
)
def test_someone_elses_form_is_not_found(call, stranger, tool, arguments):
    form_id = call("create_form", form_definition=definition())["form_id"]
    assert call(tool, user=stranger, form_id=form_id, **arguments)["code"] == "not_found"
