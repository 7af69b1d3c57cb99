"""What a recruiter says, of a form that came from Word."""

from functools import cache
from io import BytesIO

import pytest

from formagent.agent.situation import Draft, Finding, Situation
from formagent.documents.reading import read
from formagent.planners.builtin_planner import builtin_reading
from formagent.tools.registry import all_tools
from forms_backend.definition.edits import apply_edits
from tests.documents.applications import in_chinese, in_lines, in_tables

CV = {"op": "add", "element": {"type": "file", "label": "CV / 简历"}}


def attached(document, text=""):
    content = BytesIO()
    document().save(content)
    found = Finding("read_document", {}, {"text": read("form.docx", content.getvalue())})
    return builtin_reading(Situation(text, tools=all_tools(), attachments=["file"], findings=[found]))


@cache
def form_from(document):
    return attached(document).base


def said(text, form):
    return builtin_reading(Situation(text, draft=Draft("form", 1, form, "published"), tools=all_tools()))


def elements_of(reading, form=None):
    assert reading.leftovers == []
    return apply_edits(reading.base or form, [edit.operation for edit in reading.edits])["elements"]


def after(document, text):
    return elements_of(said(text, form_from(document)), form_from(document))


def calls(text):
    reading = said(text, apply_edits(form_from(in_tables if text.isascii() else in_chinese), [CV]))
    assert (reading.edits, reading.leftovers) == ([], [])
    return [(call.tool, call.arguments) for call in reading.calls]


def check_pages(elements):
    assert [element["type"] for element in elements].count("page_break") == 2


def check_cv(elements):
    assert [(e["accept"], e["max_size_mb"]) for e in elements if e["type"] == "file"] == [(["pdf"], 5)]


def check_visa(elements):
    (place,) = [n for n, element in enumerate(elements) if "show_if" in element]
    cause, visa = elements[place - 1 : place + 1]
    assert visa["show_if"] == {"field": cause["key"], "op": "equals", "value": False}
    assert "visa" in visa["label"].lower() or "签证" in visa["label"]
    assert "work" in cause["label"] or "工作" in cause["label"]


def test_what_is_only_for_the_paper_is_left_out_and_named():
    tables, lines = attached(in_tables), attached(in_lines)
    assert tables.base["name"] == "Application for Employment"
    assert [element["label"] for element in elements_of(tables)][:2] == ["1. Personal details", "First name"]
    assert "BLOCK CAPITALS" in tables.assumptions[0]
    assert [(e["label"], e["type"]) for e in elements_of(lines)][-2:] == [
        ("Tell us about yourself", "textarea"),
        ("Please attach your CV", "file"),
    ]
    assert "For office use only" in lines.assumptions[0]
    assert ("自我评价", "textarea") in [(e["label"], e["type"]) for e in form_from(in_chinese)["elements"]]


def test_a_new_question_goes_above_the_declaration():
    labels = [element["label"] for element in after(in_tables, "add a LinkedIn URL")]
    assert labels.index("4. Declaration") == labels.index("LinkedIn URL") + 1


def test_words_beside_a_document_are_not_passed_over_in_silence():
    assert attached(in_tables, "Three pages. Our chairman loves penguins.").leftovers == ["Our chairman loves penguins"]


@pytest.mark.parametrize(
    "text",
    [
        "remove the mobile entry",
        "delete shoe size",
        "let people see the results",
        "let applicants edit their responses",
        "add a dropdown with options: give Sam access, revoke access for Sam",
        "删除毕业院校的信息",
    ],
)
def test_these_are_not_about_a_person(text):
    reading = said(text, form_from(in_tables if text.isascii() else in_chinese))
    assert not {call.tool for call in reading.calls} & {"share_form", "unshare_form", "delete_response"}


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (
            in_tables,
            "Turn this into a form. Make it three pages, with a PDF CV of at most 5 MB, and a visa question only "
            "for those who lack the right to work. Email me each application.",
        ),
        (
            in_lines,
            "Make it three pages, with a PDF CV of at most 5 MB, and a visa question only for those who lack the "
            "right to work.",
        ),
        (
            in_tables,
            "hi! here's our paper application form. could you put it online, spread over 3 pages? applicants "
            "should upload their CV (pdf only, 5mb max). if they don't have the right to work, ask what visa they"
            " hold. and let me know by email whenever someone applies",
        ),
        (in_lines, "3 pages, cv upload pdf max 5MB, visa q only if no right to work, notify me by email"),
        (
            in_tables,
            "Use the attached. Split into three steps. Add a resume upload, PDF, no bigger than 5 MB. Only ask "
            "about visa sponsorship when right to work is No.",
        ),
        (
            in_chinese,
            "把这份登记表做成在线表单，分成三页，简历只能上传PDF，不超过5MB，没有工作资格的人才需要填写签证类型，每收到一份申请就发邮件通知我",
        ),
        (in_chinese, "按附件做，分3页，加个简历上传（PDF，最大5M），如果没有合法工作资格就问签证情况"),
        (
            in_tables,
            "Attached is our application form. Three pages please. The CV has to be a PDF, 5 MB tops. Ask about "
            "their visa only if they have no right to work. Send me an email for every application.",
        ),
        (
            in_lines,
            "digitise this, in 3 steps, restrict the CV to PDF and 5MB, and for candidates who aren't eligible to"
            " work in the UK add a visa question",
        ),
        (
            in_tables,
            "Make this an online form with three pages and a CV upload (PDF, up to 5 MB). Those without the right"
            " to work should tell us their visa type. Let sam see the applications.",
        ),
        (
            in_chinese,
            "这是我们公司的应聘表，请做成三页的在线表单；要上传简历，仅限PDF且不大于5MB；没有工作资格的请填写签证类型",
        ),
    ],
)
def test_everything_in_the_message_that_brings_the_file(document, text):
    elements = elements_of(attached(document, text))
    for check in (check_pages, check_cv, check_visa):
        check(elements)


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (in_tables, "Make it three pages"),
        (in_lines, "split it into 3 pages"),
        (in_tables, "this is too long for one screen, can you spread it over three pages?"),
        (in_lines, "3 pages pls"),
        (in_tables, "I'd like it as a three-page form"),
        (in_lines, "break the form up into three steps"),
        (in_tables, "devide into three pages"),
        (in_lines, "Could the questions go on three separate pages"),
        (in_tables, "paginate it, 3 pages"),
        (in_lines, "It should be 3 pages long"),
        (in_chinese, "分成三页"),
        (in_chinese, "太长了，帮我拆成3页吧"),
        (in_chinese, "改成三步填写"),
        (in_chinese, "表单做成3页的"),
        (in_tables, "can we have three pages instead of one?"),
        (in_lines, "chop this into 3 screens"),
        (in_tables, "three pages would be better"),
        (in_lines, "Spread the questions across 3 pages so it's less daunting"),
        (in_tables, "make it a 3 step wizard"),
        (in_chinese, "能不能分三页显示"),
    ],
)
def test_pages(document, text):
    check_pages(after(document, text))


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (in_tables, "Add a CV upload, PDF only, at most 5 MB"),
        (in_lines, "The CV must be a PDF of at most 5 MB"),
        (in_tables, "applicants need to attach their resume as a pdf (max 5mb)"),
        (in_lines, "cv: pdf only, 5MB limit"),
        (in_tables, "I also want a PDF CV, no larger than 5 megabytes"),
        (in_lines, "only accept PDFs for the CV and cap it at 5 MB"),
        (in_tables, "let them upload a CV. PDF only. Nothing over 5MB."),
        (in_lines, "limit the resume to pdf files under 5 mb"),
        (in_tables, "ask for there CV in PDF format up to 5 MB"),
        (in_lines, "Don't allow CVs bigger than 5MB or anything that isn't a PDF"),
        (in_chinese, "加一个简历上传，只能是PDF，不超过5MB"),
        (in_chinese, "需要应聘者上传PDF格式的简历，最大5M"),
        (in_chinese, "简历附件：pdf，5兆以内"),
        (in_chinese, "再让他们传一份简历，限PDF，大小别超过5MB"),
        (in_tables, "Candidates must upload a résumé: PDF, max. 5 MB"),
        (in_lines, "the cv should only be pdf and no more than 5mb"),
        (in_tables, "put in a field for their CV (PDF files only, 5 MB or less)"),
        (in_lines, "PDF only for the CV, 5MB maximum"),
        (in_tables, "we need a cv, pdf, <5mb"),
        (in_chinese, "请加上简历上传，格式为PDF，文件不得大于5MB"),
        (in_chinese, "简历必须是PDF，5M以下"),
    ],
)
def test_cv(document, text):
    check_cv(after(document, text))


@pytest.mark.parametrize(
    ("document", "text"),
    [
        (in_tables, "Add a visa question only for those who lack the right to work"),
        (in_lines, "Add a visa question only for those who lack the right to work"),
        (in_tables, "If they don't have the right to work, ask what visa they have"),
        (in_tables, "ask 'Which visa do you need?' only when right to work is no"),
        (in_lines, "Ask whether they have the right to work in the UK, and if not, ask for their visa type"),
        (in_tables, "people without the right to work should be asked about their visa status"),
        (in_tables, "visa type - only show if no right to work"),
        (in_tables, "anyone who answers no to the right to work question needs to give visa details"),
        (in_tables, "add visa status, but skip it for people who have the right to work"),
        (in_tables, "unless they can legally work here, ask if they need visa sponsership"),
        (in_chinese, "没有工作资格的人才需要填写签证类型"),
        (in_chinese, "如果工作资格选否，就问签证情况"),
        (in_chinese, "加一个签证问题，只对没有合法工作资格的人显示"),
        (in_chinese, "不具备在华工作资格的，请他说明持有什么签证"),
        (in_tables, "if right to work = no, show a visa type question"),
        (in_tables, "Ask for visa details, but only from applicants who don't have the right to work"),
        (in_lines, "for anyone not allowed to work in the UK, ask which visa they need"),
        (in_tables, "when they say no to right to work, follow up with: What is your visa status?"),
        (in_tables, "No right to work? Then ask about their visa."),
        (in_chinese, "工作资格答“否”的才显示签证类型"),
        (in_chinese, "如果没有工作资格，再问一下签证状态"),
    ],
)
def test_visa(document, text):
    check_visa(after(document, text))


@pytest.mark.parametrize(
    ("text", "more"),
    [
        ("email me each application", {}),
        ("I want to be told of each application by e-mail", {}),
        ("send every new application to hr@example.com", {"address": "hr@example.com"}),
        ("notify me when someone applies", {}),
        ("can I get an email whenever a candidate submits?", {}),
        ("ping me at hr@example.com for each new applicant", {"address": "hr@example.com"}),
        ("turn on email notifications", {}),
        ("let me know by mail as applications come in", {}),
        ("emial me when theres a new response", {}),
        ("Alert hr@example.com about new applications please", {"address": "hr@example.com"}),
        ("每收到一份申请就发邮件通知我", {}),
        ("有人投简历时给我发邮件", {}),
        ("新的应聘发到 hr@example.com", {"address": "hr@example.com"}),
        ("开启邮件提醒", {}),
        ("I'd like an email each time someone applies", {}),
        ("forward applications to jobs@example.com", {"address": "jobs@example.com"}),
        ("keep me posted by email about new applicants", {}),
        ("make sure I hear about every application by email", {}),
        ("new applications should go to my inbox", {}),
        ("有新的申请就发邮件告诉我", {}),
        ("收到简历后通知 hr@example.com", {"address": "hr@example.com"}),
    ],
)
def test_mail(text, more):
    assert calls(text) == [("notify_by_email", {"when": "each", **more})]


@pytest.mark.parametrize(
    ("text", "who", "role"),
    [
        ("let sam read the responses but not edit", "sam", "reader"),
        ("Share this with Sam, read-only", "Sam", "reader"),
        ("give sam view access", "sam", "reader"),
        (
            "My colleague Sam needs to see the applications, but he shouldn't be able to change anything",
            "Sam",
            "reader",
        ),
        ("add sam as a viewer", "sam", "reader"),
        ("can sam@example.com look at the answers? no editing", "sam@example.com", "reader"),
        ("sam should be able to view responses only", "sam", "reader"),
        ("Let a colleague read the responses but not edit", "", "reader"),
        ("invite Sam to review the applicants without edit rights", "Sam", "reader"),
        ("grant read only acess to sam", "sam", "reader"),
        ("让sam可以查看回复，但不能编辑", "sam", "reader"),
        ("把这个表单共享给同事sam，只读", "sam", "reader"),
        ("给sam开个查看权限", "sam", "reader"),
        ("sam只能看结果，不许改表单", "sam", "reader"),
        ("Sam from HR needs read access", "Sam", "reader"),
        ("I want my manager Priya to see the responses, but she must not change the form", "Priya", "reader"),
        ("share the applications with sam (view only)", "sam", "reader"),
        ("make sam an editor", "sam", "editor"),
        ("could you let Sam Lee have a look at the applications without editing", "Sam Lee", "reader"),
        ("请让同事小王也能看到这些申请，不过别让他改", "小王", "reader"),
        ("把sam加为只读成员", "sam", "reader"),
    ],
)
def test_sharing(text, who, role):
    assert calls(text) == [("share_form", {"colleague": who, "role": role})]


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("stop sharing with sam", "sam"),
        ("remove sam's access", "sam"),
        ("Sam has left, he shouldn't see the responses any more", "Sam"),
        ("revoke access for sam", "sam"),
        ("unshare from Sam", "Sam"),
        ("取消sam的权限", "sam"),
        ("不再共享给sam", "sam"),
        ("take sam off this form", "sam"),
        ("sam doesn't need access anymore", "sam"),
        ("kick sam out", "sam"),
        ("把sam的查看权限收回", "sam"),
        ("别让sam看了", "sam"),
    ],
)
def test_taking_it_back(text, who):
    assert calls(text) == [("unshare_form", {"colleague": who})]


@pytest.mark.parametrize(
    "text",
    [
        "download all CVs",
        "Can I get all the resumes as a zip?",
        "export the uploaded files",
        "give me everyone's CV",
        "I need all the attachments in one go",
        "zip up the cvs",
        "donwload the CVs",
        "save all the PDFs people sent",
        "where do I get the CVs?",
        "bulk download résumés please",
        "下载所有简历",
        "把简历打包给我",
        "导出全部附件",
        "我要批量下载大家上传的文件",
        "download everybody's resumes",
        "I'd like all CVs in a single zip",
        "get the cvs",
        "export CVs",
        "can you bundle the uploaded CVs for me",
        "所有人的简历打个包",
        "简历全部下载下来",
    ],
)
def test_all_cvs(text):
    assert calls(text) == [("export_responses", {"format": "zip"})]


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("delete Jane Doe's application", "Jane Doe"),
        ("Jane Doe asked us to erase her data", "Jane Doe"),
        ("remove the response from jane@example.com", "jane@example.com"),
        ("GDPR request: please delete everything we hold on Jane Doe", "Jane Doe"),
        ("jane doe withdrew, get rid of her application", "jane doe"),
        ("delete applicant Jane Doe", "Jane Doe"),
        ("Please remove Jane Doe from the responses", "Jane Doe"),
        ("wipe the submission by Jane Doe", "Jane Doe"),
        ("delte jane doe's response", "jane doe"),
        ("One candidate, Jane Doe, wants her application deleted", "Jane Doe"),
        ("删除张三的申请", "张三"),
        ("张三要求删除他的个人信息", "张三"),
        ("把 jane@example.com 的那条回复删掉", "jane@example.com"),
        ("张三不应聘了，把他的记录删了吧", "张三"),
        ("Jane Doe wants to be forgotten", "Jane Doe"),
        ("please erase all data for jane@example.com", "jane@example.com"),
        ("Remove Mary-Jane O'Neil's application, she asked us to", "Mary-Jane O'Neil"),
        ("Jane Doe has withdrawn. Delete her details.", "Jane Doe"),
        ("delete Jane Doe", "Jane Doe"),
        ("请删掉应聘者李四的资料", "李四"),
        ("王小明来信说要撤回申请，帮我删掉他的简历", "王小明"),
    ],
)
def test_deleting_an_applicant(text, who):
    assert calls(text) == [("delete_response", {"who": who})]
