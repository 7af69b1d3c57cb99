import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from formagent.planners import builtin
from formagent.planners.builtin import wording
from formagent.planners.builtin.text import HAN, fold

WORDS = """
    name email password twice add remove rename to and or required all except it form with dropdown meal fish no wait
    姓名 电话 必填 删除 改成 选项 多选 和 把 表单 1. a) 1 5 yes/no ☐ ① 🎉 İ ß {label}
"""
FRAGMENTS = [*WORDS.split(), *',,、，。.:：;()（）"“”*?-/\n\n\t']


def test_any_jumble_gives_edits_that_the_backend_accepts(chat):
    chance = random.Random(2)
    start = chat.say("Form with name, email, password, meal (fish, tofu)").definition
    for _ in range(300):
        chat.definition = chance.choice([None, start])
        chat.say(chance.choice(["", " "]).join(chance.choices(FRAGMENTS, k=chance.randint(1, 14))))
        reading = chat.reading
        assert reading.edits or reading.base or reading.question or reading.reply or reading.calls


@pytest.mark.parametrize(
    "order",
    [
        "Make it sing like a whale",
        "Let it glow in the dark",
        "Connect it to our CRM",
        "让它像鲸鱼一样唱歌",
        "别让它发出声音",
    ],
)
@pytest.mark.parametrize("on_a_draft", [False, True])
def test_an_order_that_is_not_understood_is_reported(chat, order, on_a_draft):
    create, add, stop = ("A form with name and email", "Add a birthday", ". ")
    if not order.isascii():
        create, add, stop = ("报名表：姓名、电话", "加一个生日", "。")
    if on_a_draft:
        chat.say(create)
    chat.say(f"{add if on_a_draft else create}{stop}{order}{stop}")
    assert len(chat.elements) == 2 + on_a_draft
    assert any(words in order for words in chat.reading.leftovers)


def test_what_is_too_long_to_read_is_reported(chat):
    rambling = "blah " * 3_000
    reading = chat.say(f"Form with name and email. {rambling}").reading
    assert (chat.outline, reading.leftovers) == ("Name; Email:email", [rambling.strip()])


@pytest.mark.parametrize("language", wording.SCRIPTS)
def test_every_pattern_compiles_and_is_written_as_folded_text(language):
    for rule in wording.rules(language):
        for pattern in wording.patterns(language, rule, "whole"):
            chinese = "".join(re.findall(f"[{HAN}]", pattern.pattern))
            assert fold(chinese) == chinese, rule


def names_in(mapping, prefix=""):
    for key, value in mapping.value:
        if isinstance(value, yaml.MappingNode):
            yield from names_in(value, f"{prefix}{key.value}.")
        else:
            yield prefix + key.value


@pytest.mark.parametrize("language", wording.SCRIPTS)
def test_no_rule_hides_another_of_the_same_name(language):
    paths = (Path(builtin.__file__).parent / language).glob("*.yaml")
    trees = [yaml.compose(path.read_text(encoding="utf-8"), yaml.BaseLoader) for path in paths]
    counts = Counter(name for tree in trees for name in names_in(tree))
    assert counts and [name for name, count in counts.items() if count > 1] == []


def test_the_code_holds_no_chinese():
    for path in Path(builtin.__file__).parent.glob("*.py"):
        assert not re.search(f"[{HAN}]", path.read_text(encoding="utf-8")), path.name
