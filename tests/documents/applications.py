"""Three application forms, laid out in Word as offices do it."""

from docx import Document

RULE = "_" * 60


def in_tables():
    """With sections, a right-to-work question and a declaration."""
    document = Document()
    document.add_heading("Application for Employment", 0)
    document.add_paragraph("Please complete all sections in BLOCK CAPITALS and return to the HR department.")
    _section(document, "1. Personal details", [["First name", "", "Surname", ""], ["Email address", "", "Mobile", ""]])
    _section(document, "2. The position", [["Position applied for", ""], ["Hours", "☐ Full-time   ☐ Part-time"]])
    document.add_paragraph("Do you have the right to work in the UK?   ☐ Yes   ☐ No")
    _section(document, "3. Experience", [["Employer", "Job title"], ["", ""], ["", ""]])
    _lines(document, "Why do you want this job?", RULE, RULE)
    document.add_heading("4. Declaration", 1)
    _lines(document, "☐ I confirm that the information above is true.", "Signature: __________   Date: ______")
    return document


def in_lines():
    """With a CV, no right-to-work question, and a part for the office."""
    document = Document()
    document.add_paragraph().add_run("JOB APPLICATION FORM").bold = True
    _lines(document, "First name: __________   Surname: __________", "Email: __________   Phone: __________")
    _lines(document, "Which role are you applying for?", "☐ Barista", "☐ Baker", "Years of experience: ______")
    _lines(document, "Tell us about yourself:", RULE, RULE, "Please attach your CV.")
    _lines(document, "For office use only", "Interviewed by: __________  Date: ________")
    return document


def in_chinese():
    document = Document()
    document.add_heading("应聘登记表", 0)
    _section(document, "一、基本信息", [["姓名", "", "性别", "□男 □女"], ["手机号码", "", "电子邮箱", ""]])
    _section(document, "二、教育背景", [["最高学历", "□大专 □本科 □硕士"], ["毕业院校", ""]])
    document.add_heading("三、求职意向", 1)
    _lines(
        document, "应聘岗位：________", "是否拥有在华合法工作资格：□是 □否", "自我评价：", RULE, "本人签名：________"
    )
    return document


def _lines(document, *lines):
    for line in lines:
        document.add_paragraph(line)


def _section(document, heading, rows):
    document.add_heading(heading, 1)
    table = document.add_table(rows=0, cols=len(rows[0]))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
