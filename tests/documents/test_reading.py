import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest
from docx.oxml import parse_xml

from formagent.agent.situation import Finding, Situation
from formagent.documents.reading import OLD_OFFICE, read
from formagent.planners import builtin
from forms_backend.errors import BackendError
from tests import document_samples as samples


def form_from(name, content):
    """The form's name, then each element as "label:type*[options]"."""
    found = Finding("read_document", {}, {"text": read(name, content)})
    form = builtin.read(Situation("", findings=[found])).base
    outline = [form["name"]]
    for element in form["elements"]:
        options = "|".join(option["label"] for option in element.get("options", []))
        required = "*" * element.get("required", False)
        outline.append(f"{element['label']}:{element['type']}{required}" + (f"[{options}]" if options else ""))
    return "; ".join(outline)


def archive(name, content):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return file.getvalue()


FORMS = {
    "camp.docx": (
        samples.camp_docx,
        "Summer Camp Registration; About your child:heading; Full name:text*; First day:date; "
        "T-shirt size:select[Small|Large]; The week:heading; How should we reach you?:radio*[Email|Phone]; "
        "Activities:checkboxes[Swimming|Art, crafts and music]; Can your child swim?:yes_no; "
        "I agree to the camp rules:consent; Signature:signature; Date:date",
    ),
    "application.docx": (
        samples.application_docx,
        "志愿者报名登记表; 基本信息:heading; 姓名:text*; 性别:radio[男|女]; 出生日期:date; 籍贯:text; 联系电话:phone; "
        "电子邮箱:email; 服务时段:checkboxes[上午|下午|其他]; 个人简介:textarea; 基本信息:matrix[满意|一般|不满意]; "
        "本人签名:signature; 日期:date",
    ),
    "library.pdf": (
        lambda: samples.pdf(*samples.LIBRARY_PAGES, password=""),
        "Visitor Survey; Your email:email*; Thinking about the last twelve months, how often did you come to the "
        "Riverside branch?:radio[Weekly|Monthly|Less often]; Any other comments?:textarea",
    ),
    "questions.csv": (
        samples.QUESTIONS_CSV.encode,
        "Untitled form; Full name:text*; Work email:email*; Café order:select[Tea|Coffee, black|Water]; "
        "Workshops:checkboxes[Design|Data]; Anything else?:textarea",
    ),
    "questions.xlsx": (
        lambda: samples.xlsx([["填写说明", "请如实填写"]], samples.QUESTIONS_ZH),
        "培训反馈表; 姓名:text*; 所在部门:radio*[销售部|研发部|人事部]; "
        "感兴趣的课程:checkboxes[沟通|管理]; 您的建议:textarea",
    ),
    "roster.csv": (
        lambda: b"Choir sign-up;;;\n;;;\nNo.;Name;Email;Date of birth\n1;Ann;ann@example.org;2001-02-03\n",
        "Choir sign-up; Name:text; Email:email; Date of birth:date",
    ),
    "paper.xlsx": (
        lambda: samples.xlsx([["入职登记表"], ["姓名", None, "性别", "□男 □女"], ["电话", None, "邮箱", None]]),
        "入职登记表; 姓名:text; 性别:radio[男|女]; 电话:phone; 邮箱:email",
    ),
    "canteen.txt": (
        lambda: samples.SURVEY_ZH.encode("gbk"),
        "食堂满意度调查问卷; 基本情况:heading; 姓名:text; 班级:text; 性别:radio[男|女]; 用餐情况:heading; "
        "您多久来一次食堂？:radio*[每天|每周几次|很少]; 您喜欢哪些菜？:checkboxes[川菜|粤菜|面食]; 您的建议:textarea",
    ),
    "club.md": (
        samples.CLUB_MARKDOWN.encode,
        "Book Club Sign-up; You:heading; Name:text*; Which evenings suit you?:checkboxes[Monday|Thursday]; "
        "Books:heading; Favourite genre:radio*[Crime|Poetry]",
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_a_document_becomes_its_form(name):
    make, expected = FORMS[name]
    assert form_from(name, make()) == expected


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        (samples.SURVEY_ZH, "utf-8-sig utf-16 utf-16-le utf-16-be gbk"),
        (samples.SIGN_UP_TRADITIONAL, "big5 utf-16"),
        ("姓名\n电话", "gbk"),
        ("姓名\n電話", "big5"),
        ("Child’s name\nCafé – yes or no?", "cp1252"),
    ],
)
def test_the_encoding_makes_no_difference(text, encodings):
    for encoding in encodings.split():
        assert read("a.txt", text.replace("\n", "\r\n").encode(encoding)) == read("a.txt", text.encode()), encoding


@pytest.mark.parametrize(
    "line",
    [
        "Do you take vitamin A. Tell us why",
        "A. About you",
        "Arrive by 9 a.m. or 10 a.m.?",
        "☐ I agree to the rules",
        "Note: bring a coat",
    ],
)
def test_what_only_resembles_options_is_left_alone(line):
    assert read("a.txt", f"Name\n{line}\nEmail".encode()) == f"Name\n{line}\nEmail"


def test_what_exports_leave_behind_is_dropped():
    assert read("a.csv", b"# Exported on Monday\nName\0,Email\n") == "Name: ____\nEmail: ____"


def test_numbered_columns_and_bare_blanks_are_each_a_field():
    document = docx.Document()
    document.add_paragraph("Give two referees below:")
    samples.add_table(document, [["", "Referee 1", "Referee 2"], ["Phone", "", ""]])
    document.add_paragraph("Name .......... Date ..........")
    lines = read("a.docx", samples.saved(document)).splitlines()
    assert lines[1:] == ["Referee 1 Phone: ____", "Referee 2 Phone: ____", "Name ____", "Date ____"]


def test_tracked_changes_are_read_as_accepted_and_hidden_text_is_left_out():
    document = docx.Document()
    paragraph = document.add_paragraph("Your ")
    for change, text in (("del", "<w:delText>age</w:delText>"), ("ins", "<w:t>name</w:t>")):
        paragraph._p.append(parse_xml(f"<w:{change} {samples.NAMESPACES}><w:r>{text}</w:r></w:{change}>"))
    paragraph.add_run(" and salary").font.hidden = True
    assert read("a.docx", samples.saved(document)) == "Your name"


REFUSALS = {
    "scan.pdf": (lambda: samples.pdf([], ["Scanned by an app"]), "scan"),
    "locked.pdf": (lambda: samples.pdf(*samples.LIBRARY_PAGES, password="secret"), "password"),
    "locked.docx": (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "old.doc": (lambda: OLD_OFFICE + bytes(100), ".doc"),
    "cut.docx": (lambda: samples.camp_docx()[:3000], "damaged"),
    "cut.pdf": (lambda: samples.pdf(*samples.LIBRARY_PAGES)[:300], "damaged"),
    "slides.pptx": (lambda: archive("ppt/presentation.xml", ""), "kind of file"),
    "binary.txt": (lambda: bytes(100) + b"\1\2", "kind of file"),
    "blank.csv": (lambda: b",,\n", "no text"),
    "packed.docx": (lambda: archive("word/document.xml", bytes(31 << 20)), "30 MB"),
    "book.pdf": (lambda: samples.pdf(*[["Name"]] * 51), "50 pages"),
    "wide.xlsx": (lambda: samples.xlsx([["Name"] * 201]), "200 columns"),
    "long.txt": (lambda: b"Name\n" * 5000, "20000 characters"),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_refusal_names_its_cause_and_a_way_out(name):
    make, cause = REFUSALS[name]
    with pytest.raises(BackendError) as refusal:
        read(name, make())
    assert cause in refusal.value.message
    assert refusal.value.hint


@pytest.mark.parametrize(
    ("rows", "first_words"),
    [
        ([["Name", "", "", ""], ["Phone", "", "Email", ""]], "Name"),
        ([["姓名", "", "班级", ""], ["题目", "题型", "必填", "选项"], ["年龄", "数字", "是", ""]], "姓名"),
        ([["Field", "", "Type", ""], ["Phone", "", "Email", ""]], "Field"),
        ([["Food", "1", "2", "3"], ["Room", "1", "2", "3"]], "Food"),
        ([["Statement", "1", "2", "3"], ["Room", "1", "2", "3"]], "Room"),
        ([["Can you swim?", "Yes", "No"], ["Can you ride?", "Yes", "No"]], "Can you swim?"),
        ([["How good was it?", "Good", "Poor"], ["Food", "", ""]], "How good was it?"),
    ],
)
def test_the_first_row_of_a_table_is_read(rows, first_words):
    document = docx.Document()
    document.add_heading("Trip", 0)
    samples.add_table(document, rows)
    assert read("a.docx", samples.saved(document)).count(first_words) == 1


def as_strict(part):
    kinds = rb"http://schemas.openxmlformats.org/(\w+ml|officeDocument)/2006/"
    return re.sub(kinds, rb"http://purl.oclc.org/ooxml/\1/", part)


def as_kind(kind):
    return lambda part: part.replace(b"openxmlformats-officedocument.wordprocessingml.document.main", kind)


@pytest.mark.parametrize(
    ("original", "name", "change"),
    [
        ("camp.docx", "camp.dotx", as_kind(b"openxmlformats-officedocument.wordprocessingml.template.main")),
        ("camp.docx", "camp.docm", as_kind(b"ms-word.document.macroEnabled.main")),
        ("camp.docx", "camp.docx", as_strict),
        ("questions.xlsx", "questions.xlsx", as_strict),
    ],
)
def test_each_way_in_which_office_saves_is_read_alike(original, name, change):
    content, changed = FORMS[original][0](), BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(changed, "w") as target:
        for part in source.namelist():
            target.writestr(part, change(source.read(part)))
    assert read(name, changed.getvalue()) == read(original, content)
