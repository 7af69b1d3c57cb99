import json
from copy import deepcopy
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from forms_backend import limits
from forms_backend.definition.answers import read_answers
from forms_backend.definition.checks import validate
from forms_backend.definition.normal_form import normalise
from forms_backend.definition.schema import definition_schema
from forms_backend.errors import InvalidDefinition
from forms_backend.fields import FIELD_TYPES, field_type

REGISTRATION = {
    "name": "用户注册表单",
    "elements": [
        {"type": "text", "label": "姓名"},
        {"type": "email", "label": "邮箱", "validation_regex": r"^\S+@\S+\.\S+$"},
        {"type": "phone", "label": "电话", "validation_regex": r"^\d{11}$"},
        {"type": "password", "label": "密码"},
        {"type": "password_confirm", "label": "确认密码", "match_field": "密码"},
    ],
}


def keys_of(definition):
    return [element["key"] for element in definition["elements"]]


def holding(*elements, **more):
    return {"name": "Form", "elements": list(elements), **more}


def test_the_registration_form_is_valid_as_it_stands():
    raw = deepcopy(REGISTRATION)
    definition = normalise(raw)
    assert raw == REGISTRATION
    assert definition["settings"] == {"language": "zh-hans"}
    assert definition["elements"][4]["match_field"] == definition["elements"][3]["key"]
    assert all(element["required"] is False for element in definition["elements"])
    assert validate(definition).problems == []


def test_the_published_schema_is_sound():
    Draft202012Validator.check_schema(definition_schema())
    assert Draft202012Validator(definition_schema()).is_valid(REGISTRATION)
    assert not Draft202012Validator(definition_schema()).is_valid(holding({"type": "text", "label": "A", "min": 1}))


@pytest.mark.parametrize(
    ("label", "key"),
    [("Full name", "full_name"), ("Child’s café?", "childs_cafe"), ("_token", "token"), ("Ｅ-mail", "e_mail")],
)
def test_keys_are_readable(form_of, label, key):
    assert keys_of(form_of({"type": "text", "label": label})) == [key]


def test_a_key_depends_on_its_label_and_not_on_its_place(form_of):
    labels = ["姓名", "年龄", "T恤", "T台", "C++", "C", "???", "long " * 20 + "a", "long " * 20 + "b"]
    keys = [keys_of(form_of({"type": "text", "label": label}))[0] for label in labels]
    assert len(set(keys)) == len(labels)
    assert all(key.isascii() and key.isidentifier() and len(key) <= limits.MAX_KEY_LENGTH for key in keys)


def test_supplied_keys_and_values_win_over_generated_ones(form_of):
    definition = form_of(
        {"type": "text", "label": "Size"},
        {"type": "radio", "label": "Other", "key": "size", "options": ["A", {"value": "a", "label": "B"}, 3]},
    )
    assert keys_of(definition) == ["size_2", "size"]
    assert [(o["value"], o["label"]) for o in definition["elements"][1]["options"]] == [
        ("a_2", "A"),
        ("a", "B"),
        ("3", "3"),
    ]


def test_replacing_a_draft_keeps_its_keys_and_values(form_of):
    previous = form_of(
        {"type": "radio", "label": "Diet", "key": "food", "options": [{"value": "meat", "label": "Beef"}]},
        {"type": "text", "label": "Mobile", "key": "phone"},
    )
    raw = holding({"type": "text", "label": "Phone"}, {"type": "select", "label": "diet", "options": ["Meat", "Beef"]})
    definition = normalise(raw, previous=previous)
    assert keys_of(definition) == ["phone_2", "food"]
    assert [option["value"] for option in definition["elements"][1]["options"]] == ["meat_2", "meat"]


@pytest.mark.parametrize(
    ("labels", "language"),
    [(["Name"], "en"), (["姓名", "Email"], "zh-hans"), (["Name", "Age", "Name in 中文"], "en"), (["お名前"], "en")],
)
def test_the_language_comes_from_the_labels(labels, language):
    raw = {"name": "2030", "elements": [{"type": "text", "label": label} for label in labels]}
    assert normalise(raw, defaults={"language": "zh-hans"})["settings"]["language"] == language


def test_own_settings_win_over_defaults():
    raw = holding(settings={"language": "zh-CN", "region": "cn"})
    definition = normalise(raw, defaults={"region": "GB", "time_zone": "Europe/London"})
    assert definition["settings"] == {"language": "zh-hans", "region": "CN", "time_zone": "Europe/London"}


def test_text_is_tidied_and_null_means_absent(form_of):
    element = form_of({"type": "heading", "label": " a\x00b\udc00 ", "required": True, "help": None})["elements"][0]
    assert element | {"key": ""} == {"key": "", "type": "heading", "label": "ab\ufffd", "required": False}


@pytest.mark.parametrize(
    ("raw", "code", "message", "hint"),
    [
        ([], "invalid_value", "must be an object", "Replace"),
        ({"elements": []}, "missing_property", "“name” is missing", "Add"),
        (holding("Name"), "missing_property", "Element 1: it must be an object", "textarea"),
        (holding({"type": "emial", "label": "Mail"}), "unknown_type", "Element 1 (“Mail”): there is no", "“email”?"),
        (holding({"type": "tel", "label": "A"}), "unknown_type", "“tel”", "“phone”?"),
        (holding({"type": "hologram", "label": "A"}), "unknown_type", "“hologram”", "text, textarea"),
        (holding({"type": "text", "label": " "}), "invalid_value", "“label” is empty", "Fill"),
        (holding({"type": "text", "label": "A", "requird": 1}), "unknown_property", "“requird”", "“required”?"),
        (holding({"type": "text", "label": "A", "required": "yes"}), "invalid_value", "true or false", "“yes”"),
        (holding({"type": "text", "label": "A", "key": "_token"}), "invalid_value", "“key” cannot be", "full_name"),
        (holding({"type": "text", "label": "A", "max_length": 0}), "invalid_value", "“max_length”", "1 to 2000"),
        (holding({"type": "text", "label": "A" * 1001}), "invalid_value", "longer than 1000", "Shorten"),
        (holding({"type": "date", "label": "A", "min": "tomorrow"}), "invalid_value", "“tomorrow”", "2030-05-10"),
        (holding({"type": "number", "label": "A", "min": float("nan")}), "invalid_value", "“min”", "number"),
        (holding({"type": "number", "label": "A", "max": 10**400}), "invalid_value", "“max”", "15 digits"),
        (holding({"type": "radio", "label": "A", "options": [{}]}), "missing_property", "options[0].label", "Add"),
        (holding({"type": "radio", "label": "A", "options": ["x"] * 1001}), "invalid_value", "1000 items", "Shorten"),
        (holding(*[{"type": "text", "label": "A"}] * 1001), "invalid_value", "“elements” has more than", "Shorten"),
        (holding(settings={"theme": "dark"}), "unknown_property", "“settings.theme”", "time_zone"),
        (holding(settings={"language": "French"}), "invalid_value", "“French”", "pt-BR"),
        (holding(settings={"region": "UK"}), "invalid_value", "“region” cannot be “UK”", "GB"),
        (holding(settings={"time_zone": "Asia/Shangai"}), "invalid_value", "“time_zone” cannot be", "“Asia/Shanghai”?"),
        (holding(reduce(lambda inner, _: [inner], range(100), [])), "too_deep", "nested", "side by side"),
        (holding(*[0] * 100_000), "too_large", "too large", "Split"),
        (holding(*[{"type": "radio", "label": "A", "options": ["x"] * 1000}] * 27), "too_large", "too large", "Split"),
        (
            holding(*({"type": "text", "label": "A", "validation_regex": str(n)} for n in range(201))),
            "too_large",
            "200 different patterns",
            "Split",
        ),
    ],
)
def test_refusals_name_the_cause(raw, code, message, hint):
    with pytest.raises(InvalidDefinition) as caught:
        normalise(raw)
    assert caught.value.code == code
    assert message in caught.value.message
    assert hint in caught.value.hint


TEXT = st.text(max_size=4) | st.sampled_from(["a", "A", "1", "(", "%s", "2030-02-30", "2030-05-10", "\ud800", "a\nb"])
SCALARS = TEXT | st.none() | st.booleans() | st.integers(-1, 5) | st.floats()
VALUES = SCALARS | st.lists(SCALARS | st.dictionaries(st.sampled_from(["value", "label"]), SCALARS), max_size=3)
ELEMENTS = st.sampled_from(list(FIELD_TYPES.values())).flatmap(
    lambda kind: st.builds(
        lambda label, more: {"type": kind.name, "label": label} | more,
        st.sampled_from(["a", "A", "姓名", "%(x)s"]),
        st.dictionaries(st.sampled_from(["key", "required", *kind.properties]), VALUES, max_size=2),
    )
)


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.lists(ELEMENTS, min_size=1, max_size=2), TEXT)
def test_any_input_is_refused_or_becomes_a_stable_usable_form(elements, typed):
    try:
        definition = normalise(holding(*elements))
    except InvalidDefinition as error:
        assert error.message and error.hint
        return
    assert normalise(definition) == definition
    posted = {key: [typed] for key in keys_of(definition)}
    stored = [definition, read_answers(definition, posted).answers, validate(definition).summary]
    assert rb"\u0000" not in json.dumps(stored, ensure_ascii=False, allow_nan=False).encode("utf-8")
    for element in definition["elements"]:
        assert field_type(element).render(element, posted={}, error=None, settings={})
