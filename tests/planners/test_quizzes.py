"""Pasted papers, and plain clauses about marks and results."""

import json
import random

import docx
import pytest

from formagent.agent.situation import Draft, Finding, Situation
from formagent.documents.layout import paper_in
from formagent.documents.reading import read
from formagent.planners.builtin_planner import builtin_reading
from formagent.planners.documents import with_paste_attached
from formagent.planners.steps import form_after
from forms_backend.definition.checks import validate
from forms_backend.definition.marking import is_marked, key_in_words
from forms_backend.definition.normal_form import normalise
from forms_backend.respond.rendering import render_form
from tests.document_samples import saved


def made(text, form=None):
    situation = Situation(text, draft=form and Draft("id", 1, form, "draft"))
    reading = builtin_reading(with_paste_attached(situation))
    return form_after(reading, situation), reading


def marked(form):
    return [(e["label"], e["type"], key_in_words(e), e["points"]) for e in form["elements"] if is_marked(e)]


ENGLISH = """Make a quiz from this, pass mark 60%, time limit 20 minutes
Rivers and capitals
Name: ______  Class: ______
1. What is the capital of France? (2 points)
A. Lyon
B. Paris
C. Nice
Answer: B
Explanation: It has been since 987.
2) Which are rivers? a) Nile b) Alps c) Rhine
Correct answer: A, C
3. The Nile is in Asia. (False)
4. How many continents are there? Answer: 7
5. Who wrote Hamlet?
Ans: Shakespeare or William Shakespeare
6. Explain why rivers meander. [4 marks]
Answer: The outer bank erodes while the inner bank gathers silt.
"""
CHINESE = """消防安全小测验（每题25分，75分及格）
1、发现火灾应拨打（B）。
A.110 B.119 C.120
2.灭火器应对准火焰的哪个部位？（ A ）
A、根部
B、顶部
3．火灾时可以乘坐电梯。（×）
4. 急救电话是多少？
答案：120
解析：全国统一。
"""


def test_an_english_paper():
    form, reading = made(ENGLISH)
    assert marked(form) == [
        ("What is the capital of France?", "radio", "Paris", 2),
        ("Which are rivers?", "checkboxes", "Nile; Rhine", 1),
        ("The Nile is in Asia.", "radio", "False", 1),
        ("How many continents are there?", "number", "7", 1),
        ("Who wrote Hamlet?", "text", "Shakespeare or William Shakespeare", 1),
        ("Explain why rivers meander.", "textarea", "", 4),
    ]
    assert [form["name"], *(e["label"] for e in form["elements"][:2])] == ["Rivers and capitals", "Name", "Class"]
    assert (form["settings"]["pass_mark"], form["settings"]["time_limit"], reading.leftovers) == (60, 20, [])
    assert validate(form).problems == []
    page = render_form("form", form)
    assert not any(secret in page for secret in ("987", "Shakespeare", "silt", "Answer:", "(False)"))


def test_a_chinese_paper():
    form, _reading = made(CHINESE)
    assert marked(form) == [
        ("发现火灾应拨打（　）。", "radio", "119", 25),
        ("灭火器应对准火焰的哪个部位？", "radio", "根部", 25),
        ("火灾时可以乘坐电梯。", "radio", "错", 25),
        ("急救电话是多少？", "number", "120", 25),
    ]
    assert (form["name"], form["settings"]["pass_mark"]) == ("消防安全小测验", 75)
    assert form["elements"][-1]["explanation"] == "全国统一。"


TWO = "1. Two and two?\nA. 3\nB. 4\n2. Sky?\nA. blue\nB. red\n"


@pytest.mark.parametrize(
    "text",
    [
        TWO + "Answer key:\n1. B\n2. A",
        TWO + "Answers: 1-B, 2-A",
        TWO + "Key: 1B 2A",
        TWO + "答案：1-2 BA",
        TWO + "参考答案：BA",
        TWO + "Answers\n1) 4\n2) blue",
        "Q1: Two and two?\n(a) 3\n(b) 4 *\nQ2: Sky?\n*(a) blue\n(b) red",
        "1. Two and two?\n- 3\n- 4 (correct)\n2. Sky?\n- blue ✓\n- red",
        "Two and two?\nA) 3\nB) 4\nAnswer: B) 4\n\nSky?\nA) blue\nB) red\nANSWER: a",
        "Quiz: 1. Two and two? A. 3 B. 4 Answer: B 2. Sky? A. blue B. red (Answer: A)",
        "**1. Two and two?**\nA. 3\n**B. 4**\n**2. Sky?**\nA. blue\nB. red\n**Answer: A**",
        "1. Two and two? (B)\nA. 3 B. 4\n2. Sky?（A） A．blue　B．red",
        "Question 1\nTwo and two?\nA 3\nB 4\nCorrect answer is B\nQuestion 2\nSky?\nA blue\nB red\nAnswer - A",
        "Make a quiz: Two and two? (3, 4) Answer: 4. Sky? (blue, red) Answer: blue",
        "一、选择题\n1. Two and two?\nA. 3\nB. 4\n【答案】B\n二、再来\n1. Sky?\nA. blue\nB. red\n正确答案：Ａ",
    ],
)
def test_ways_of_writing_a_key(text):
    form, _reading = made(text)
    assert marked(form) == [("Two and two?", "radio", "4", 1), ("Sky?", "radio", "blue", 1)]
    labels = [option["label"] for element in form["elements"] for option in element.get("options", ())]
    assert labels == ["3", "4", "blue", "red"]


@pytest.mark.parametrize(
    "paper", [ENGLISH.partition("\n")[2], CHINESE, TWO + "Answers\n1. B\n2. A", TWO + "答案：1-2 BA"], ids=range(4)
)
def test_an_attached_paper_reads_like_a_pasted_one(paper):
    document = docx.Document()
    for line in paper.splitlines():
        document.add_paragraph(line)
    found = Finding("read_document", {}, {"text": read("paper.docx", saved(document))})
    situation = Situation("Make a quiz of this", findings=[found])
    form = form_after(builtin_reading(situation), situation)
    assert marked(form) == marked(made(paper)[0])


def test_what_else_the_request_asks_for_is_passed_on_and_the_key_is_not():
    form, _reading = made(f"Make this a quiz, close it on Friday:\n{TWO}Answers: 1B 2A")
    assert "closes_at" in form["settings"] and len(form["elements"]) == 2


def test_points_follow_their_section():
    form, _reading = made(
        "一、判断题（每题2分）\n1. 地球是圆的（√）\n二、填空题（每题5分）\n1. 我国的首都（北京）很大。"
    )
    assert [row[2:] for row in marked(form)] == [("对", 2), ("北京", 5)] and "北京" not in marked(form)[1][0]


@pytest.mark.parametrize(
    "text",
    [
        TWO,
        "Sign-up\n1. Name *\n2. Email (optional)\n3. Size (S)\n- small\n- large",
        "1. Your name\nAnswer: ______\n2. Your class\nAnswer:",
        "Security question and answer: both required",
        "1. Contact\n- Name *\n- Phone\n2. Gender (F)",
        "1. 您的年龄是（必填）\n2. 您的部门是（销售部等）",
        "1. Your name?\nAnswer: short text\n2. How often?\nAnswer: Daily / Weekly / Never\n3. Happy?\nAnswer: Yes/No",
        "1. 姓名\n2. 是否住宿（是）\n3. 电话（必填）",
    ],
)
def test_a_form_without_a_key_is_no_paper(text):
    assert paper_in(text) is None


def test_any_jumble_of_a_paper_is_read_or_passed_on():
    pieces, chance = (ENGLISH + CHINESE + TWO + "Answers: 1-2 BA").split(" "), random.Random(1)
    for _round in range(60):
        form, reading = made(" ".join(chance.sample(pieces, chance.randint(1, 40))))
        assert reading.intent == "talk" or "Answer:" not in json.dumps([e["label"] for e in form["elements"]])


@pytest.mark.parametrize(
    ("words", "question", "key", "points"),
    [
        ("the answer to question 1 is C", 0, "Nice", 2),
        ("Question 1 should be A, not B", 0, "Lyon", 2),
        ("change the answer for Q2 to A and B", 1, "Nile; Alps", 1),
        ("第四题的答案应该是6", 3, "6", 1),
        ("also accept the Bard for question 5", 4, "Shakespeare or William Shakespeare or the Bard", 1),
        ("the right answer to the Hamlet question is Marlowe", 4, "Marlowe", 1),
        ("question 3 is worth 5 points", 2, "False", 5),
        ("第3题不计分", 2, "False", 0),
        ("Make every question worth 2 points, and question 4 only 1", 3, "7", 1),
        ("每题10分", 0, "Paris", 10),
        ("Answers: 1. C 2. B", 1, "Alps", 1),
    ],
)
def test_mending_the_key(words, question, key, points):
    form, reading = made(words, made(ENGLISH)[0])
    assert marked(form)[question][2:] == (key, points) and not reading.leftovers


@pytest.mark.parametrize("words", ["the answer to question 9 is C", "the answer to question 1 is F", "pass mark 140%"])
def test_what_cannot_be_done_is_said(words):
    _form, reading = made(words, made(ENGLISH)[0])
    assert (reading.edits, reading.leftovers, len(reading.assumptions)) == ([], [words], 1)


SIGN_UP = [
    {"key": "name", "type": "text", "label": "姓名"},
    {"key": "phone", "type": "phone", "label": "电话"},
    {"key": "day", "type": "radio", "label": "Day", "options": ["Sat", "Sun"]},
    {"key": "note", "type": "textarea", "label": "Note"},
]


@pytest.mark.parametrize(
    ("words", "settings"),
    [
        ("shuffle the questions and give them 1 hour", {"shuffle_questions": True, "time_limit": 60}),
        ("don't shuffle the questions", {}),
        ("限时30分钟，截止后再公布答案", {"time_limit": 30, "show_marks": "after_close"}),
        ("show the right answers after sending", {"show_marks": "answers"}),
        ("hide the scores", {"show_marks": "never"}),
        ("make the results public", {"public_results": ["day"]}),
        ("大家都能看到实时结果", {"public_results": ["day"]}),
        ("接龙名单大家都能看到", {"public_results": ["name", "day"]}),
        ("show Note and Day publicly", {"public_results": ["note", "day"]}),
        ("don't make the results public", {}),
    ],
)
def test_settings(words, settings):
    before = normalise({"name": "Walk", "elements": SIGN_UP})
    assert made(words, before)[0]["settings"] == before["settings"] | settings
