import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from formagent.folding import HAN, fold
from formagent.planners import builtin
from formagent.planners.builtin import wording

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
        assert reading.edits or reading.base or reading.question or reading.reply or reading.calls or reading.leftovers


def test_what_is_too_long_to_read_is_reported(chat):
    reading = chat.say("Form with name and email. " + "And so it goes on. " * 1_000).reading
    assert "I read only the first 6000 characters" in reading.assumptions[-1]
    assert reading.leftovers


def test_a_long_list_of_options_is_taken_whole(chat):
    names = [
        f"{first} {last}"
        for first in ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus")
        for last in ("Li", "Ng", "Roy", "Shah", "Diaz")
    ]
    chat.say("Form with name and email").say(f"Add a dropdown for teacher: {', '.join(names)}")
    assert [option["label"] for option in chat.elements[-1]["options"]] == names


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
