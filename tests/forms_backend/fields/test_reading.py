"""What each type makes of what people type."""

from datetime import datetime

import pytest
from phonenumbers import SUPPORTED_REGIONS

from forms_backend.definition.answers import read_answers
from forms_backend.definition.normal_form import normalise
from forms_backend.fields import FIELD_TYPES, Refusal, field_type
from forms_backend.fields.formats import FORMATS

LISTS = {"options": ["S", "M", "L"], "rows": ["Shirt", "Hat"]}
INPUT_TYPES = [name for name, kind in FIELD_TYPES.items() if kind.is_input and not kind.has_rows]


def question(type_name, **properties):
    options = {name: items for name, items in LISTS.items() if name in FIELD_TYPES[type_name].properties}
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
        ("date", {}, "10th May, 2001", "2001-05-10"),
        ("date", {}, "Sept 3 2001", "2001-09-03"),
        *[("time", {}, typed, "15:30") for typed in ("15:30", "3.30 PM", "1530", "下午３点半", "15:30:00")],
        ("time", {}, "12am", "00:00"),
        ("time", {"min": "09:00:00", "max": "09:00"}, "9:00", "09:00"),
        *[
            ("datetime", {}, typed, "2001-05-10T15:30")
            for typed in ("2001-05-10T15:30", "10 May 2001 at 3:30 pm", "2001年5月10日下午3点30分")
        ],
        ("rating", {}, "５", 5),
        ("scale", {"min": 0, "required": True}, "0", 0),
        ("ranking", {}, ["l", "s", "m"], ["l", "s", "m"]),
        ("ranking", {}, ["", "", ""], None),
        ("signature", {}, " Ann  Lee ", {"name": "Ann Lee"}),
        ("text", {"format": "uk_postcode"}, "sw1a1aa", "SW1A 1AA"),
        ("text", {"format": "us_zip"}, "00501 1234", "00501-1234"),
        ("text", {"format": "cn_resident_id"}, "110105 19491231 002ｘ", "11010519491231002X"),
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
        *[("date", {}, typed, "real date") for typed in ("2026-02-30", "05/10/01", "0000-01-01", "soon")],
        ("date", {"min": "2030-01-01"}, "2029-12-31", "2030-01-01 or later"),
        ("date", {"max": "2030-01-01"}, "2030-01-02", "2030-01-01 or earlier"),
        *[("time", {}, typed, "Enter a time") for typed in ("7", "24:00", "9:60", "13:00 am")],
        ("time", {"min": "09:00"}, "8:59", "09:00 or later"),
        *[("datetime", {}, typed, "date and a time") for typed in ("2001-05-10", "2001-05-10T15:30+02:00")],
        ("datetime", {"max": "2030-01-01T09:00"}, "2030-01-01T09:01", "2030-01-01 09:00 or earlier"),
        *[("rating", {}, typed, "from 1 to 5") for typed in ("0", "6", "2.5", "9" * 5000)],
        *[("ranking", {}, typed, "only once") for typed in (["s", "m"], ["s", "s", "m"], ["s", "m", "l", "l"])],
        ("ranking", {}, ["s", "m", "xl"], "options shown"),
        ("signature", {}, "x" * 201, "at most 200"),
        ("text", {"format": "cn_postcode"}, "10000", "like 100000"),
        ("text", {"format": "cn_resident_id"}, "110105194912310021", "typing mistake"),
        ("text", {"format": "cn_resident_id"}, "110105194902300020", "typing mistake"),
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
        ("GB", r"\d{11}", "020 7946 0000 ext 12", "02079460000 ext. 12"),
        ("GB", None, "02079460000 ext. 12", "02079460000 ext. 12"),
        (None, None, "+1 (202) 555-0143, x7", "+12025550143 ext. 7"),
        ("CN", None, "010-65529988 转 801", "01065529988 ext. 801"),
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
        ("number", {"min": 1.234}),
        *[("text", {"format": name}) for name in FORMATS],
    ],
)
@pytest.mark.parametrize("settings", [{}, {"region": "CN"}, {"region": "DE"}])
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
        ("rating", 4, "4", 4),
        ("datetime", "2001-05-10T15:30", "2001-05-10 15:30", datetime(2001, 5, 10, 15, 30)),
        ("matrix", {"hat": "l", "shirt": "s"}, "Shirt: S; Hat: L", "Shirt: S; Hat: L"),
        ("ranking", ["m", "s"], "1. M; 2. S", "1. M; 2. S"),
        ("signature", {"drawing": "M1 1L2 2"}, "Signed by hand", "Signed by hand"),
        ("address", {"city": "Leeds", "line1": "1 Mill St"}, "1 Mill St, Leeds", "1 Mill St, Leeds"),
        ("yes_no", False, "No", "No"),
        ("password", "secret", "", ""),
    ],
)
def test_display_and_cell(type_name, answer, words, cell):
    element, kind = question(type_name), FIELD_TYPES[type_name]
    assert (kind.display(element, answer), kind.cell(element, answer)) == (words, cell)


@pytest.mark.parametrize(
    ("region", "type_name", "typed", "stored"),
    [
        ("GB", "date", "05/10/2001", "2001-10-05"),
        ("US", "date", "05/10/2001", "2001-05-10"),
        ("DE", "datetime", "5.10.2001 9:00", "2001-10-05T09:00"),
        ("CN", "date", "25/12/2001", "2001-12-25"),
        ("DE", "number", "1.234,5", 1234.5),
        ("DE", "number", "1,234", 1.234),
        ("DE", "number", "2.5", 2.5),
        ("FR", "number", "1\u202f234,5", 1234.5),
        ("US", "number", "1,234", 1234),
        ("IN", "number", "12,34,567", 1234567),
        ("CH", "number", "1’234.5", 1234.5),
    ],
)
def test_read_as_the_region_writes(region, type_name, typed, stored):
    assert read(question(type_name), typed, region=region) == stored


@pytest.mark.parametrize(
    ("region", "type_name", "typed", "reason"),
    [
        (None, "date", "05/10/2001", "two different days"),
        ("CN", "date", "05/10/2001", "two different days"),
        ("US", "date", "25/12/2001", "real date"),
        ("US", "number", "1234,567", "Enter a number"),
        ("DE", "number", "1,234.5", "Enter a number"),
    ],
)
def test_nothing_is_guessed(region, type_name, typed, reason):
    with pytest.raises(Refusal, match=reason):
        read(question(type_name), typed, **({"region": region} if region else {}))


def test_a_postcode_is_that_of_the_region():
    element = question("text", format="postcode")
    assert read(element, "k1a0b1", region="CA") == "K1A 0B1"
    with pytest.raises(Refusal, match="SW1A 1AA"):
        read(element, "k1a0b1", region="GB")


@pytest.mark.parametrize(
    ("type_name", "posted", "reason"),
    [
        ("matrix", {"q.shirt": ["s"]}, "“Hat” too"),
        ("matrix", {"q.shirt": ["s"], "q.hat": ["xl"]}, "options shown"),
        ("address", {"q.line1": ["1 Mill St"]}, "town or city"),
        ("address", {"q.line1": ["x" * 201], "q.city": ["Leeds"]}, "at most 200"),
        ("signature", {"q.drawing": ['M1 1L2 2"/><script>']}, "could not be read"),
        ("signature", {"q.drawing": ["M1 1" + "L2 2" * 4000]}, "could not be read"),
    ],
)
def test_parts_refused(type_name, posted, reason):
    with pytest.raises(Refusal, match=reason):
        FIELD_TYPES[type_name].read(question(type_name, required=True), posted, {})


@pytest.mark.parametrize("type_name", ["select", "radio", "checkboxes"])
def test_other_asks_for_text_only_when_chosen(type_name):
    form = {"elements": [question(type_name, options=["S", {"label": "Other", "other": True}])], "settings": {}}
    assert read_answers(form, {"q": ["other"], "q.other": [" XXL "]}).answers["q.other"] == "XXL"
    assert "q.other" not in read_answers(form, {"q": ["s"], "q.other": ["XXL"]}).answers
    assert "Please say" in read_answers(form, {"q": ["other"], "q.other": [" "]}).errors["q"]


@pytest.mark.parametrize(("type_name", "limits"), [("rating", (1, 5)), ("scale", (1, 10))])
def test_ratings_and_scales_state_both_limits(type_name, limits):
    element = question(type_name)
    assert (element["min"], element["max"]) == limits


@pytest.mark.parametrize(
    ("type_name", "properties", "code"),
    [
        ("rating", {"min": 6}, "crossed_limits"),
        ("time", {"max": "25:00"}, "invalid_limit"),
        ("matrix", {"rows": []}, "no_rows"),
        ("matrix", {"rows": ["A", "A"]}, "duplicate_row"),
        ("ranking", {"options": []}, "no_options"),
    ],
)
def test_problems(type_name, properties, code):
    assert [problem.code for problem in FIELD_TYPES[type_name].problems(question(type_name, **properties))] == [code]


def test_every_region_can_read_numbers_and_dates():
    number, day = question("number"), question("date")
    for region in SUPPORTED_REGIONS:
        assert (read(number, "2.5", region=region), read(day, "5/5/2001", region=region)) == (2.5, "2001-05-05")


@pytest.mark.parametrize(("name", "number"), [("cn_credit_code", "N2110108MF00000017"), ("iban", "BE81112123456724")])
def test_a_number_is_judged_by_its_check_digits_and_not_by_a_list(name, number):
    assert read(question("text", format=name), number) == number
    with pytest.raises(Refusal, match="typing mistake"):
        read(question("text", format=name), number[:9] + "7" + number[10:])
