from copy import deepcopy

import pytest

from forms_backend.definition.diff import changes
from forms_backend.definition.edits import apply_edits, build
from forms_backend.errors import InvalidEdit


def add(label, type_name="text", **place):
    return {"op": "add", "element": {"type": type_name, "label": label}, **place}


def update(key, /, **changed):
    return {"op": "update", "key": key, "changes": changed}


def move(key, **place):
    return {"op": "move", "key": key, **place}


def remove(key):
    return {"op": "remove", "key": key}


def set_form(**changed):
    return {"op": "set", "changes": changed}


@pytest.mark.parametrize(
    ("operations", "keys"),
    [
        ([add("Age")], "name phone password again size age"),
        ([add("Age", after="NAME")], "name age phone password again size"),
        ([add("Name", before="name")], "name_2 name phone password again size"),
        ([remove("Password")], "name phone size"),
        ([remove("Phone"), add("Phone")], "name password again size phone_2"),
        ([update("Phone", label="Mobile"), move("Mobile", after="Size")], "name password again size phone"),
        ([move("Size", before="Name")], "size name phone password again"),
        ([move("Password", after="Size")], "name phone size password again"),
        ([move("Name", after="Name")], "name phone password again size"),
    ],
)
def test_order_after_edits(sign_up, operations, keys):
    assert [element["key"] for element in apply_edits(sign_up, operations)["elements"]] == keys.split()


def test_a_rename_changes_nothing_else(sign_up):
    expected = deepcopy(sign_up)
    expected["elements"][1]["label"] = "Mobile"
    assert apply_edits(sign_up, [update("phone", label="Mobile")]) == expected


def test_a_new_type_keeps_only_what_means_the_same(sign_up):
    edited = apply_edits(sign_up, [update("phone", type="email"), update("size", type="select")])["elements"]
    assert edited[1] == {"key": "phone", "type": "email", "label": "Phone", "required": False}
    assert edited[4]["options"] == sign_up["elements"][4]["options"]


def test_options_keep_their_values(sign_up):
    relabel = update("size", options=[{"value": "s", "label": "Small"}, "M"])
    edited = apply_edits(sign_up, [relabel, update("size", options=["S", "M", "Small"])])
    assert [option["value"] for option in edited["elements"][4]["options"]] == ["s_2", "m", "s"]


def test_settings_are_merged_and_null_clears(sign_up):
    first = set_form(description="Hello", settings={"region": "CN", "time_zone": "UTC"})
    edited = apply_edits(sign_up, [first, set_form(description=None, settings={"time_zone": None})])
    assert edited == sign_up | {"settings": {"language": "en", "region": "CN"}}


def test_a_confirmation_follows_its_password_through_a_rename():
    confirm = {"op": "add", "element": {"type": "password_confirm", "label": "Again", "match_field": "PIN"}}
    built = build([add("PIN", "password"), add("Other", "password"), confirm, update("PIN", label="Code")])
    assert built["elements"][2]["match_field"] == "pin"


def test_an_unnamed_form_is_named_in_its_language():
    assert build([add("Name")])["name"] == "Untitled form"
    assert build([add("姓名")])["name"] == "未命名表单"
    assert build([set_form(name="Trip")])["name"] == "Trip"


@pytest.mark.parametrize(
    ("operations", "code", "words"),
    [
        ([remove("Phoen")], "unknown_element", "Did you mean “Phone”?"),
        ([add("Size"), remove("Size")], "ambiguous_element", "size, size_2"),
        ([add("Age", "numbr")], "unknown_type", "“number”?"),
        ([update("name", type=["text"])], "unknown_type", "no field type"),
        ([update("name", options=["A"])], "unknown_property", "“options” is not supported"),
        ([update("name", label=None)], "missing_property", "“label” is missing"),
        ([update("name", key="other")], "key_is_fixed", "Change the label"),
        ([{"op": "add", "element": {"type": "text", "label": "A", "key": "name"}}], "duplicate_key", "in use"),
        ([move("name")], "invalid_edit", "“after” or “before”"),
        ([move("name", after="size", before="size")], "invalid_edit", "one place"),
        ([set_form(settings={"colour": "red"})], "unknown_property", "settings.colour"),
        ([{"op": "remov"}], "unknown_operation", "“remove”?"),
        (["remove"], "unknown_operation", "Edit 2"),
        ([{"op": "update", "key": "name"}], "missing_property", "“changes” is missing"),
        ([remove("name")] * 2000, "invalid_edit", "at most 2000"),
    ],
)
def test_a_bad_edit_is_refused_with_all_the_others(sign_up, operations, code, words):
    untouched = deepcopy(sign_up)
    with pytest.raises(InvalidEdit) as caught:
        apply_edits(sign_up, [update("phone", required=True), *operations])
    assert caught.value.code == code
    assert words in f"{caught.value.message} {caught.value.hint}"
    assert sign_up == untouched


@pytest.mark.parametrize(
    ("operation", "kind", "key", "description"),
    [
        (add("Age", before="name"), "added", "age", "Added “Age”"),
        (remove("name"), "removed", "name", "Removed “Name”"),
        (move("name", after="size"), "moved", "name", "Moved “Name”"),
        (update("phone", label="Mobile"), "changed", "phone", "Renamed “Phone” to “Mobile”"),
        (update("name", required=False), "changed", "name", "Made “Name” optional"),
        (update("size", type="text"), "changed", "size", "Changed the type of “Size” to Short text"),
        (update("name", max_length=9), "changed", "name", "Set the maximum length of “Name” to 9"),
        (update("name", help="In full"), "changed", "name", "Changed the help text of “Name”"),
        (update("phone", validation_regex=None), "changed", "phone", "Removed the format rule of “Phone”"),
        (update("size", options=["S", "M", "L"]), "changed", "size", "Added to the options of “Size”: L"),
        (update("size", options=["S"]), "changed", "size", "Removed from the options of “Size”: M"),
        (update("size", options=["M", "S"]), "changed", "size", "Reordered the options of “Size”"),
        (update("size", options=["s", "M"]), "changed", "size", "Renamed the option “S” of “Size” to “s”"),
        (set_form(name="Trip"), "setting", None, "Renamed the form to “Trip”"),
        (set_form(settings={"region": "GB"}), "setting", None, "Set the region to GB"),
    ],
)
def test_one_edit_is_told_as_one_change(sign_up, operation, kind, key, description):
    found = changes(sign_up, apply_edits(sign_up, [operation]))
    assert [(change.kind, change.key, change.description) for change in found] == [(kind, key, description)]
