import pytest
from django.utils import translation

from formagent.chat.examples import EXAMPLES
from formagent.planners.builtin.doubt.weighing import doubtful_words
from formagent.planners.reading import Edit, Reading


def adding(*labels):
    return Reading("create", [Edit({"op": "add", "element": {"type": "text", "label": one}}, one) for one in labels])


@pytest.mark.parametrize(
    ("message", "labels", "doubt"),
    [
        ("Name, town, and get an email too", ["Name", "Town"], "and get an email too"),
        ("Name, town, if they drive get the plate", ["Name", "Town", "Plate"], "if they drive get the plate"),
        ("Name, town, the pair of them mandatory please", ["Name", "Town"], "the pair of them mandatory please"),
        ("Name, we just want a box for that stuff", ["Name", "We just want a box for that stuff"], "we just want"),
        ("姓名，城市，顺手留个邮箱", ["姓名", "城市"], "顺手留个邮箱"),
    ],
    ids=["a lost field", "an unheeded condition", "an unheeded mark", "a scrap for a label", "Chinese"],
)
def test_the_misread_stretch_is_named_verbatim(message, labels, doubt):
    (named,) = doubtful_words(message, None, adding(*labels))
    assert named.startswith(doubt)
    assert named in message


@pytest.mark.parametrize(
    "message",
    [
        "Hello! Hope you can help. A form with name and email. Thanks so much!",
        "We are holding a fair on 3 May. It is our 20th year. A form with name and email.",
        "Auction form with bidder name, lot code, paddle colour, porter and vault",
        "你好，我们下个月办运动会。做个报名表：姓名、电话。谢谢！",
    ],
)
def test_greetings_background_and_rare_labels_raise_no_doubt(chat, message):
    assert chat.say(message).elements
    assert chat.reading.leftovers == []


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("number", range(len(EXAMPLES)))
def test_the_examples_raise_no_doubt(chat, language, number):
    with translation.override(language):
        assert chat.say(str(EXAMPLES[number][1])).elements
    assert chat.reading.leftovers == []
