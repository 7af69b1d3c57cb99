import pytest

from tests.forms_backend.samples import EMAIL, open_page

NOTE = {"key": "note", "type": "text", "label": "Note"}
TICKS = [{"key": key, "type": "consent", "label": key} for key in ("photos", "news")]
SOURCE = {"key": "source", "type": "hidden", "label": "Source"}
TOTAL = {"type": "calculated", "label": "Total", "formula": 5}


@pytest.mark.parametrize(
    ("elements", "answers", "is_taken"),
    [
        ([EMAIL, NOTE, *TICKS, SOURCE, TOTAL], {"note": " "}, False),
        ([EMAIL, {"key": "n", "type": "number", "label": "Guests"}], {"n": "0"}, True),
        ([EMAIL, {"key": "ok", "type": "yes_no", "label": "Coming?"}], {"ok": "no"}, True),
        ([EMAIL, NOTE, SOURCE], {"source": "letter 17"}, True),
        (TICKS, {}, True),
        ([NOTE], {}, True),
    ],
)
def test_a_send_must_say_something(client, publish, elements, answers, is_taken):
    form = publish(*elements)
    reply = open_page(client, form)(**answers)
    assert (reply.status_code, form.responses.count()) == ((303, 1) if is_taken else (422, 0))
    assert is_taken or "Please answer at least one question." in reply.text
