"""Layouts of real questionnaires, retold small."""

import ctypes
import random
from io import BytesIO

import docx
import pypdfium2
import pytest
from pypdfium2 import raw

from formagent.agent.situation import Draft, Situation
from formagent.documents import pastes
from formagent.documents.reading import read
from formagent.planners.builtin_planner import builtin_reading
from formagent.planners.documents import form_in, with_paste_attached
from formagent.planners.steps import form_after
from forms_backend.definition.checks import validate
from tests import document_samples as samples


def outline(form):
    """Each element as "label:type*[options]<rows>", and "?" if it has a condition."""

    def listed(element, name, brackets):
        labels = [part["label"] + "…" * part.get("other", False) for part in element.get(name, [])]
        return brackets[0] + "|".join(labels) + brackets[1] if labels else ""

    return [
        f"{element['label']}:{element['type']}{'*' * element.get('required', False)}"
        + listed(element, "options", "[]")
        + listed(element, "rows", "<>")
        + listed(element, "elements", "{}")
        + (f"{element['min']}-{element['max']}" if element["type"] == "scale" else "")
        + "?" * ("show_if" in element)
        for element in form["elements"]
    ]


def form_of(name, content):
    form = form_in(read(name, content.encode() if isinstance(content, str) else content)).definition()
    assert validate(form).valid
    return form


@pytest.mark.parametrize(
    ("opening", "kept"),
    [
        ("各位同事：为做好培训工作，请如实填写，感谢您的支持！", None),
        ("调查目的：了解培训需求，改进课程安排，提升工作质量。", None),
        ("Dear all: Monday, Tuesday, Friday are full.", None),
        ("Please tell us what you think. Return to Reception by 3 May.", "Please tell us what you think."),
        ("Please return it to Dr. Jones. It takes five minutes.", "It takes five minutes."),
        ("请如实作答。请于周五前交回人事部。", "请如实作答。"),
    ],
)
def test_an_introduction_is_kept_but_for_what_concerns_the_paper(opening, kept):
    form = form_of("a.txt", f"Staff survey\n{opening}\n1. Name: ___\n2. 学历：高中及以下，大学本科，硕士及以上。")
    assert outline(form) == ["Name:text", "学历:radio[高中及以下|大学本科|硕士及以上]"]
    assert form["description"] == (kept or opening)


TEXTS = {
    "prose is no question": (
        "We welcome all, whatever their age or gender.\nIf you have questions, ring us.\n1. Name: ___\nPrivacy notice\n"
        "We keep your details in order to:\n- write to you;\n- collect fees.\n☐ I agree to this\nThanks,\nThe office",
        [
            "Name:text",
            "Privacy notice:heading",
            "We keep your details in order to:\n- write to you;\n- collect fees.:paragraph",
            "I agree to this:consent",
        ],
    ),
    "wording stays whole": (
        "1. If there was a night bus, would you use it?\n- Often\n- Never\n2. 我能很快到食堂（步行或骑车）。\n"
        "□1 □2 □3\n"
        "3. How does travel time affect you?\n4. 你的专业是____，你在读____。",
        [
            "If there was a night bus, would you use it?:radio[Often|Never]",
            "我能很快到食堂（步行或骑车）。:scale1-3",
            "How does travel time affect you?:text",
            "你的专业是____，你在读____。:text",
        ],
    ),
    "options however they are marked": (
        "1、性别：①男 ②女\n2、年龄？【单选】 A18岁以下  B成年\n3 你住哪里？ 口宿舍 口家里 口其他____\n4. Sex\n"
        "Male ( )  Female ( )\n"
        "5. Stage\ni) School ii) College\n6. Format: Online / In person\n7. Party?\n1. Red\n2. Blue\n"
        "8. Fee?\na) Full, for anyone who is in work or has been this\nyear\nb) Half\n9. Would you?\nYes\nMaybe",
        [
            "性别:radio[男|女]",
            "年龄？:radio[18岁以下|成年]",
            "你住哪里？:checkboxes[宿舍|家里|其他…]",
            "Sex:radio[Male|Female]",
            "Stage:radio[School|College]",
            "Format:radio[Online|In person]",
            "Party?:radio[Red|Blue]",
            "Fee?:radio[Full, for anyone who is in work or has been this year|Half]",
            "Would you?:radio[Yes|Maybe]",
        ],
    ),
    "square boxes beside round ones": (
        "Why join?\n□ Friends\n□ Music\n□ Other..\n1. How often?\n(您多久来一次？) [单选题] [必答题]\n○ Daily\n"
        "○ Weekly",
        ["Why join?:checkboxes[Friends|Music|Other…]", "How often? (您多久来一次？):radio*[Daily|Weekly]"],
    ),
    "scales and grids": (
        "1. How easy was it?\nHard  1 2 3 4 5  Easy\n2. Do you agree?\n    Agree   Disagree\nFair fees   O   O\n"
        "Clear rules   O   O\nFor the statements below: 1 = No, 2 = Partly, 3 = Yes\n3. The nurse listens.",
        [
            "How easy was it?:scale1-5",
            "Do you agree?:matrix[Agree|Disagree]<Fair fees|Clear rules>",
            "For the statements below: 1 = No, 2 = Partly, 3 = Yes:paragraph",
            "The nurse listens.:radio[No|Partly|Yes]",
        ],
    ),
    "marks and notes": (
        "All questions are mandatory unless marked optional.\n1. Phone (optional):\nTown: ____ Email: ____\n"
        "成员：（默认第一位是队长）",
        ["Phone:phone", "Town:text*", "Email:email*", "成员:text*"],
    ),
    "rules above the questions": (
        "Instructions:\n1. Write your name on each sheet\n2. Do not talk\n1. Which day?\nMonday\nFriday\n2. Why?",
        ["Which day?:radio[Monday|Friday]", "Why?:textarea"],
    ),
    "two copies": ("Name: ___\nClass: ___\nTrip\nName: ___\nClass: ___", ["Name:text", "Class:text"]),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_text(kind):
    text, expected = TEXTS[kind]
    form = form_of("a.txt", f"Trip\n{text}")
    assert (form["name"], outline(form)) == ("Trip", expected)


def test_conditions_come_from_instructions_and_are_named():
    document = form_in(
        read(
            "a.txt",
            b"Parking\n1. Do you have a permit? Yes / No\n2. If yes, which zone?\n3. If no, why not?\n"
            b"4. Do you cycle?\n"
            b"a) Often\nb) Never (go to question 6)\n5. How far?\n6. If it rains, what do you do?",
        )
    )
    form = document.definition()
    permit, cycle = form["elements"][0]["key"], form["elements"][3]["key"]
    assert [element.get("show_if") for element in form["elements"]] == [
        None,
        {"field": permit, "op": "equals", "value": True},
        {"field": permit, "op": "equals", "value": False},
        None,
        {"not": {"field": cycle, "op": "equals", "value": "never"}},
        None,
    ]
    assert document.remarks[2] == "“How far?” is skipped if “Do you cycle?” is Never." and len(document.remarks) == 3


def test_tables():
    document = docx.Document()
    document.add_heading("Club", 0)
    for above, rows in [
        ("", [["昵称", "（必填，不必用真名）"], ["Any damp?", "Yes\nNo\nIf yes, where: ____"]]),
        ("1. Do you do these?", [["No.", "Activity", "Yes", "No"], ["a.", "Compost", "", ""], ["b.", "Water", "", ""]]),
        ("2. Rate us", [["", "Poor", "Good"], ["", "1", "2", "3"], ["Food", "1", "2", "3"], ["Room", "1", "2", "3"]]),
        ("3. Brand?", [["Brand", "Code"], ["Red", "1"], ["Blue", "2"]]),
        ("", [["Sex", "☐Male ☐Female", "Coming", "☐ Yes ☐ No"], ["Meal", "☐", "Fish", "☐", "Egg"]]),
        ("The hall was warm.", [["Agree", ""], ["Disagree", ""]]),
        ("Contacts", [["Name:", "Mobile:"], ["", ""], ["", ""]]),
    ]:
        document.add_paragraph(above)
        samples.add_table(document, rows)
    form = form_of("a.docx", samples.saved(document))
    assert form["elements"][0]["help"] == "不必用真名"
    assert outline(form) == [
        "昵称:text*",
        "Any damp?:yes_no",
        "If yes, where:text?",
        "Do you do these?:matrix[Yes|No]<Compost|Water>",
        "Rate us:matrix[1 Poor|2|3 Good]<Food|Room>",
        "Brand?:radio[Red|Blue]",
        "Sex:radio[Male|Female]",
        "Coming:yes_no",
        "Meal:radio[Fish|Egg]",
        "The hall was warm.:radio[Agree|Disagree]",
        "Contacts:group{Name|Mobile}",
    ]


def drawn(words, shapes=()):
    """A PDF page with (x, y, text) and (x, y, width, height)."""
    document = pypdfium2.PdfDocument.new()
    page = document.new_page(595, 842)
    for x, y, text in words:
        item = raw.FPDFPageObj_NewTextObj(document, b"Helvetica", 11)
        raw.FPDFText_SetText(item, (ctypes.c_ushort * (len(text) + 1))(*map(ord, text)))
        raw.FPDFPageObj_Transform(item, 1, 0, 0, 1, x, 842 - y)
        raw.FPDFPage_InsertObject(page, item)
    for x, y, width, height in shapes:
        item = raw.FPDFPageObj_CreateNewRect(x, 842 - y, width, height)
        raw.FPDFPath_SetDrawMode(item, 0, True)
        raw.FPDFPage_InsertObject(page, item)
    page.gen_content()
    document.save(file := BytesIO())
    return file.getvalue()


def test_a_pdf_is_read_by_where_things_stand():
    words = [(60, 60, "Helpers"), (60, 90, "1. How did you hear of us?"), (80, 110, "Friend"), (280, 110, "Poster")]
    words += [(60, 140, "2. How good were these?"), (300, 160, "Very"), (300, 173, "good"), (380, 166, "Poor")]
    words += [(60, 195, "The hall and"), (60, 208, "its coffee"), (60, 240, "Parking"), (60.7, 240, "Parking")]
    words += [(64, 315, "Name"), (64, 335, "Email"), (60, 400, "Signature"), (280, 400, "Date")]
    shapes = [(x, y, 9, 9) for x, y in [(62, 110), (262, 110), (306, 202), (386, 202), (306, 240), (386, 240)]]
    shapes += [(x, y, 200, 20) for x in (60, 260) for y in (320, 340)]
    assert outline(form_of("a.pdf", drawn(words, shapes))) == [
        "How did you hear of us?:radio[Friend|Poster]",
        "How good were these?:matrix[Very good|Poor]<The hall and its coffee|Parking>",
        "Name:text",
        "Email:email",
        "Signature:signature",
        "Date:date",
    ]


def test_two_columns_are_read_one_after_the_other():
    asked = [f"{number}. What is your answer number {number}?" for number in range(1, 13)]
    words = [(60 + 260 * (place // 6), 90 + 30 * (place % 6), text) for place, text in enumerate(asked)]
    assert outline(form_of("a.pdf", drawn(words))) == [f"{text.partition(' ')[2]}:text" for text in asked]


def test_fillable_fields():
    words = [(60, 60, "Booking form"), (60, 100, "Party"), (60, 130, "Room"), (60, 160, "Breakfast?")]
    words += [(165, 160, "Yes"), (225, 160, "No")]
    fields = [("Tx", 150, 100, 200, {}), ("Ch", 150, 130, 200, {"Opt": ["Single", "Double"], "Ff": 1 << 17})]
    fields += [("Btn", 150, 160, 10, {}), ("Btn", 210, 160, 10, {}), ("Tx", 150, 400, 200, {"TU": "Your email"})]
    assert outline(form_of("a.pdf", samples.with_fields(drawn(words), fields))) == [
        "Party:text",
        "Room:select[Single|Double]",
        "Breakfast?:yes_no",
        "Your email:email",
    ]


def test_questions_on_one_sheet_of_many():
    asked = [["Trip"], ["Where to?", "Sea", "Hills"], ["Who is with you?"], ["Why?"]]
    content = samples.xlsx([["ID", "Age", "Town"], [1, 30, "Hull"]], asked)
    assert outline(form_of("a.xlsx", content)) == [
        "Where to?:radio[Sea|Hills]",
        "Who is with you?:text",
        "Why?:textarea",
    ]


def test_an_exam_without_its_key_keeps_its_points():
    form = form_of(
        "a.txt", "数学小测\n一、填空（每空2分，共2分）\n1. 14-6=____\n二、判断（每题3分）\n2. 正方形有四条边 （ ）"
    )
    assert [(e["type"], e["points"]) for e in form["elements"] if "points" in e] == [("text", 2), ("radio", 3)]


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_sums_and_tags_in_a_paper_stay_as_they_are_written(name):
    asked = ["What is 6 * 7?", "What is 2**3, or x ** 2?", "Expand (a - b)*(a + b)*2", "Which tag is a text box?"]
    paper = "".join(f"{n}. {words}\nA. <input>\nB. 2**2\nAnswer: A\n" for n, words in enumerate(asked, 1))
    form = form_of(name, f"Maths quiz\n{paper}5. Is 2 * 2 = 4? *\nA. Yes\nB. No\nAnswer: A")
    assert outline(form) == [*(f"{words}:radio[<input>|2**2]" for words in asked), "Is 2 * 2 = 4?:radio*[Yes|No]"]


def test_an_arrow_in_an_option_is_no_key():
    form = form_of("a.txt", "Bus survey\n1. Which route?\nA. Leeds → York\nB. York -> Hull")
    assert outline(form) == ["Which route?:radio[Leeds → York|York -> Hull]"]


def test_code_in_markdown_is_not_markup():
    assert read("a.md", rb"1. **What** does `<b>` or `*p` or `\.` do?") == r"1. What does <b> or *p or \. do?"


def made(text, form=None):
    situation = Situation(text, draft=form and Draft("id", 1, form, "draft"))
    reading = builtin_reading(with_paste_attached(situation))
    return form_after(reading, situation), reading


SURVEY = "".join(f"{n}. How often do you come to room {n} of the library?\na) Daily\nb) Weekly\n" for n in range(1, 9))


def test_a_long_paste_is_read_as_a_document_and_the_words_around_it_as_a_message():
    form, reading = made(f"Turn this into a form and make every question required\nRooms\nPublish this form.\n{SURVEY}")
    assert [element["required"] for element in form["elements"]] == [True] * 8
    assert (form["name"], reading.calls) == ("Rooms", []) and reading.has_document
    assert len(made(f"Add these:\n{SURVEY}", form)[0]["elements"]) == 16


@pytest.mark.parametrize(
    "text",
    [
        "Make a form with:\n- name\n- email (required)\n- size (S/M/L)\n- diet, only if they stay for lunch\n"
        "close Friday",
        "报名表\n1. 姓名\n2. 电话（必填）\n3. 午餐\nA. 荤\nB. 素\n限30人",
        'Use this as the thank-you: [{"a": 1}]',
    ],
)
def test_a_short_list_stays_a_message(text):
    assert pastes.split(text) is None


@pytest.mark.parametrize(
    "source",
    [
        '<form>Name <input required><label>Size</label><input type="radio" name="s"> S <input type="radio" name="s"> L',
        '[{"label": "Name", "required": true}, {"name": "Size", "type": "radio", "options": ["S", "L"]}]',
    ],
)
def test_pasted_source(source):
    assert outline(made(f"Make this a form: {source}{'</form>' * ('<' in source)}")[0]) == [
        "Name:text*",
        "Size:radio[S|L]",
    ]


def test_any_jumble_of_lines_makes_a_sound_form():
    lines = "\n".join([SURVEY, *(text for text, _form in TEXTS.values())]).splitlines()
    lines += [
        "| | A | B |",
        "| x | ☐ | ☐ |",
        "| Name | Age |",
        "| ____ | ____ |",
        "____",
        "Answer: B",
        "If yes, why?",
        "|",
    ]
    chance = random.Random(1)
    for _round in range(150):
        document = form_in(read("a.txt", "\n".join(["Quiz", *chance.sample(lines, chance.randint(1, 14))]).encode()))
        assert not document.questions or validate(document.definition()).valid
