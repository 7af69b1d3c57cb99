"""What each type makes of what people type."""

import pytest

from forms_backend.definition.normal_form import normalise
from forms_backend.fields import FIELD_TYPES, Refusal, field_type

SIZES = {"options": ["S", "M", "L"]}
INPUT_TYPES = [name for name, kind in FIELD_TYPES.items() if kind.is_input]


def question(type_name, **properties):
    options = SIZES if "options" in FIELD_TYPES[type_name].properties else {}
    element = {"type": type_name, "label": "Q", "key": "q", **options, **properties}
    return normalise({"name": "Form", "elements": [element]})["elements"][0]


def read(element, typed, **settings):
    return field_type(element).read(element, {"q": typed if isinstance(typed, list) else [typed]}, settings)


@pytest.mark.parametrize(
    ("type_name", "properties", "typed", "stored"),
    [
        ("text", {}, "\u3000 Zoë，你好 ", "Zoë，你好"),
        ("text", {}, "a\x00b\ud800", "ab\ufffd"),
        ("text", {}, "one\r\ntwo", "one two"),
        ("text", {"validation_regex": r"\d{5}"}, "００１２３", "00123"),
        ("text", {"validation_regex": r"^[\u4e00-\u9fa5]{2,4}$"}, "李小雨", "李小雨"),
        ("text", {"validation_regex": r"\\u4e00"}, r"\u4e00", r"\u4e00"),
        ("text", {"validation_regex": "(unclosed"}, "anything", "anything"),
        ("textarea", {"max_length": 3}, "a\r\nb", "a\nb"),
        ("email", {}, " Ann+x@Example.COM ", "Ann+x@example.com"),
        ("email", {}, "li１＠example。cn", "li1@example.cn"),
        ("url", {}, "example.com/a?b=1", "https://example.com/a?b=1"),
        ("url", {}, "example.com:8080", "https://example.com:8080"),
        ("url", {}, "http://example.com/（一）", "http://example.com/（一）"),
        ("url", {}, "ｈｔｔｐｓ：／／example。com", "https://example.com"),
        ("number", {}, " －１２．５ ", -12.5),
        ("number", {}, "1,234,567.5", 1234567.5),
        ("number", {}, "1,5", 1.5),
        ("number", {}, "0,125", 0.125),
        ("number", {}, "٤٢", 42),
        ("number", {"required": True}, "0", 0),
        ("number", {"integer": True, "min": 18, "max": 18}, "18.0", 18),
        ("date", {"min": "2001-05-10", "max": "2001-05-10"}, "2001-05-10", "2001-05-10"),
        ("date", {}, "２００１年5月10日", "2001-05-10"),
        ("date", {}, "2001/5/1", "2001-05-01"),
        ("date", {}, "20010510", "2001-05-10"),
        ("password", {}, " ｐass ", " ｐass "),
        ("select", {}, "m", "m"),
        ("checkboxes", {"min": 2, "max": 2}, ["l", "s", "l"], ["s", "l"]),
        ("checkboxes", {"min": 2}, [], None),
        ("yes_no", {"required": True}, "no", False),
        ("consent", {"required": True}, "yes", True),
    ],
)
def test_accepted(type_name, properties, typed, stored):
    answer = read(question(type_name, **properties), typed)
    assert (answer, type(answer)) == (stored, type(stored))


@pytest.mark.parametrize(
    ("type_name", "properties", "typed", "reason"),
    [
        ("text", {"required": True}, " \x00 ", "answer this"),
        ("text", {"min_length": 3}, "ab", "at least 3"),
        ("text", {}, "x" * 2001, "at most 2000"),
        ("text", {"validation_regex": r"\d+"}, "12a", "format"),
        ("text", {"validation_regex": "(a+)+b"}, "a" * 2000, "format"),
        ("password", {"validation_regex": r"\d+"}, "１２３", "format"),
        *[("email", {}, typed, "email address") for typed in ("@", "a@b", "a@localhost", "a b@example.com")],
        *[
            ("url", {}, typed, "web address")
            for typed in ("javascript:alert(1)", "ftp://example.com", "ann@example.com", "two words", "http://[")
        ],
        *[
            ("number", {}, typed, "Enter a number")
            for typed in ("abc", "NaN", "inf", "1e9", "1_0", "10²", "1,2,3", ".")
        ],
        ("number", {}, "990000200001011237", "15 digits"),
        ("number", {"min": 18}, "17", "18 or more"),
        ("number", {"max": 0}, "0.1", "0 or less"),
        ("number", {"integer": True}, "1.5", "whole number"),
        *[("date", {}, typed, "real date") for typed in ("2026-02-30", "05/10/2001", "0000-01-01", "soon")],
        ("date", {"min": "2030-01-01"}, "2029-12-31", "2030-01-01 or later"),
        ("date", {"max": "2030-01-01"}, "2030-01-02", "2030-01-01 or earlier"),
        ("radio", {}, "xl", "options shown"),
        ("checkboxes", {}, ["s", "xl"], "options shown"),
        ("checkboxes", {"min": 2}, ["s", "s"], "at least 2"),
        ("checkboxes", {"max": 1}, ["s", "m"], "at most 1"),
        ("yes_no", {}, "maybe", "Yes or No"),
        ("consent", {"required": True}, "no", "tick this box"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused(type_name, properties, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read(question(type_name, **properties), typed)


@pytest.mark.parametrize(
    ("region", "pattern", "typed", "stored"),
    [
        ("CN", r"^\d{11}$", "138 0013-8000", "13800138000"),
        ("CN", r"^\d{11}$", "（＋８６）１３８００１３８０００", "13800138000"),
        ("CN", None, "\u202a+44 20 7946 0000\u202c", "+442079460000"),
        ("GB", r"0\d{10}", "+44 (0)20 7946 0000", "02079460000"),
        ("GB", r"\d{10}", "020 7946 0000", "02079460000"),
        ("US", None, "(202) 555.0123", "2025550123"),
        (None, None, "555-0123", "5550123"),
        (None, r"^\d{11}$", "+86 138 0013 8000", "+8613800138000"),
        (None, r"^\d{11}$", "0086 138 0013 8000", "+8613800138000"),
    ],
)
def test_phone_accepted(region, pattern, typed, stored):
    assert read(question("phone", validation_regex=pattern), typed, region=region) == stored


@pytest.mark.parametrize(
    ("region", "pattern", "typed"),
    [
        ("CN", None, "1380013800"),
        ("US", None, "1-800-FLOWERS"),
        (None, None, "123456"),
        (None, None, "1" * 16),
        (None, None, "138+00138000"),
        (None, r"^\d{11}$", "1380013800"),
    ],
)
def test_phone_refused(region, pattern, typed):
    with pytest.raises(Refusal, match="phone number"):
        read(question("phone", validation_regex=pattern), typed, region=region)


@pytest.mark.parametrize("type_name", INPUT_TYPES)
def test_a_blank_passes_only_when_optional(type_name):
    assert read(question(type_name), []) is (False if type_name == "consent" else None)
    with pytest.raises(Refusal):
        read(question(type_name, required=True), "")


@pytest.mark.parametrize(
    ("type_name", "properties"),
    [
        *[(name, {}) for name in INPUT_TYPES],
        ("text", {"max_length": 2}),
        ("email", {"min_length": 20}),
        ("number", {"min": 2.5, "integer": True}),
        ("number", {"max": -0.5, "integer": True}),
        ("number", {"max": 0.0000001}),
        ("date", {"max": "1999-01-01"}),
        ("checkboxes", {"min": 2}),
    ],
)
@pytest.mark.parametrize("settings", [{}, {"region": "CN"}])
def test_the_sample_answer_is_accepted(type_name, properties, settings):
    element, kind = question(type_name, required=True, **properties), FIELD_TYPES[type_name]
    sample = kind.sample(element, settings)
    assert kind.read(element, kind.as_posted(element, sample), settings) == sample


@pytest.mark.parametrize(
    ("type_name", "answer", "words", "cell"),
    [
        ("text", None, "", ""),
        ("text", "00123", "00123", "00123"),
        ("number", 0.00001, "0.00001", 0.00001),
        ("number", "given as text", "given as text", "given as text"),
        ("radio", "m", "M", "M"),
        ("checkboxes", ["s", "dropped", "l"], "S; dropped; L", "S; dropped; L"),
        ("yes_no", False, "No", "No"),
        ("password", "secret", "", ""),
    ],
)
def test_display_and_cell(type_name, answer, words, cell):
    element, kind = question(type_name), FIELD_TYPES[type_name]
    assert (kind.display(element, answer), kind.cell(element, answer)) == (words, cell)
