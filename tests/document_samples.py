"""Questionnaires of the kinds that people attach, as the bytes of a file."""

from io import BytesIO

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl import Workbook
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, ContentStream, DictionaryObject, NameObject, NumberObject, TextStringObject

NAMESPACES = nsdecls("w", "w14")


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def add_table(document, rows):
    """A row of one cell spans the table."""
    table = document.add_table(len(rows), max(map(len, rows)))
    for row, cells in zip(table.rows, rows, strict=True):
        if len(cells) == 1:
            row.cells[0].merge(row.cells[-1])
        for cell, text in zip(row.cells, cells, strict=False):
            cell.text = text


def add_control(paragraph, properties, shown):
    content = f"<w:sdtContent><w:r><w:t>{shown}</w:t></w:r></w:sdtContent>"
    paragraph._p.append(parse_xml(f"<w:sdt {NAMESPACES}><w:sdtPr>{properties}</w:sdtPr>{content}</w:sdt>"))


def with_numbering(document):
    """Gives a function that adds a paragraph to a list of "1." with "a)" under it."""
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/></w:lvl>'
        for depth, style in enumerate(["decimal", "lowerLetter"])
    )
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {NAMESPACES} w:abstractNumId="90">{levels}</w:abstractNum>'))
    list_id = numbering.add_num(90).numId

    def add(text, depth=0):
        paragraph = document.add_paragraph(text)
        place = paragraph._p.get_or_add_pPr().get_or_add_numPr()
        place.get_or_add_ilvl().val, place.get_or_add_numId().val = depth, list_id
        return paragraph

    return add


def camp_docx():
    document = docx.Document()
    add = with_numbering(document)
    document.add_heading("Summer Camp Registration", 0)
    document.add_paragraph("Please complete this form and return it to the school office.")
    document.add_heading("About your child", 1)
    add("Full name * ").add_run("          ").underline = True
    add_control(add("First day: "), "<w:showingPlcHdr/><w:date/>", "Click or tap to enter a date.")
    sizes = "".join(f'<w:listItem w:displayText="{size}" w:value="{size}"/>' for size in ("Small", "Large"))
    add_control(add("T-shirt size: "), f"<w:dropDownList>{sizes}</w:dropDownList>", "Choose an item.")
    document.add_paragraph().add_run("The week").bold = True
    add("How should we reach you? (required)")
    add("Email", 1)
    add("Phone", 1)
    add("Activities (tick all that apply)")
    for activity in (" Swimming", " Art, crafts and music"):
        paragraph = document.add_paragraph()
        add_control(paragraph, "<w14:checkbox/>", "☐")
        paragraph.add_run(activity)
    add("Can your child swim?  Yes \uf0a8  No \uf0a8")
    document.add_paragraph("☐ I agree to the camp rules")
    document.add_paragraph("Signature: ______________\tDate: ___/___/_____")
    return saved(document)


def application_docx():
    document = docx.Document()
    document.add_paragraph().add_run("志愿者报名登记表").bold = True
    rows = [
        ["基本信息"],
        ["姓  名*", "", "性  别", "□男  □女"],
        ["出生\n日期", "    年   月   日", "籍贯", ""],
        ["联系电话", "", "电子邮箱", ""],
        ["服务时段（可多选）", "□上午 □下午 □其他：______", "", ""],
        ["个人简介"],
        [""],
    ]
    add_table(document, rows)
    add_table(document, [["", "满意", "一般", "不满意"], ["培训安排", "□", "□", "□"], ["后勤保障", "", "", ""]])
    document.add_paragraph("本人签名：            日期：    年  月  日")
    return saved(document)


def xlsx(*sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return saved(book)


def pdf(*pages, password=None):
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    fonts = {NameObject("/F"): DictionaryObject({NameObject(key): NameObject(name) for key, name in font.items()})}
    for lines in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject(fonts)})
        shown = "".join(f"<{line.encode('cp1252').hex()}> Tj 0 -16 Td " for line in lines)
        drawing = ContentStream(None, writer)
        drawing.set_data(f"BT /F 11 Tf 60 780 Td {shown}ET".encode())
        page.replace_contents(drawing)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def with_fields(content, fields):
    """Each fillable field is (type, x, y from the top, width, more entries)."""
    writer, added = PdfWriter(clone_from=BytesIO(content)), ArrayObject()
    for number, (kind, x, y, width, more) in enumerate(fields):
        entries = {"Subtype": "/Widget", "FT": f"/{kind}", "T": f"f{number}", "Rect": [x, 840 - y, x + width, 852 - y]}
        added.append(writer.add_annotation(0, _pdf_value(entries | more)).indirect_reference)
    writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): added})
    writer.write(file := BytesIO())
    return file.getvalue()


def _pdf_value(value):
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{name}"): _pdf_value(part) for name, part in value.items()})
    if isinstance(value, str):
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return ArrayObject(map(_pdf_value, value)) if isinstance(value, list) else NumberObject(value)


LIBRARY_PAGES = [
    [
        "Riverside Library - Reader Services",
        "Visitor Survey",
        "1. Your email *",
        "2. Thinking about the last twelve months, how often did you come to the",
        "Riverside branch?",
        "A. Weekly    B. Monthly",
        "Page 1 of 2",
    ],
    ["Riverside Library - Reader Services", "C. Less often", "3. Any other comments?", "______________", "Page 2 of 2"],
]

QUESTIONS_CSV = """No.,Question,Type,Required,Options,Help
1,Full name,Short answer,Yes,,As on your badge
2,Work email,Email,Yes,,
3,Café order,Dropdown,No,"Tea; Coffee, black; Water",
4,Workshops,Checkboxes,No,Design|Data,
5,Anything else?,Paragraph,No,,
"""

QUESTIONS_ZH = [
    ["培训反馈表"],
    [],
    ["序号", "题目", "题型", "是否必填", "选项A", "选项B", "选项C"],
    [1, "姓名", "填空题", "是"],
    [2, "所在部门", "单选题", "是", "销售部", "研发部", "人事部"],
    [3, "感兴趣的课程", "多选题", "否", "沟通", "管理"],
    [4, "您的建议", "简答题", "否"],
]

SURVEY_ZH = """食堂满意度调查问卷
亲爱的同学：感谢您抽出时间填写本问卷。
一、基本情况
姓名：________  班级：________  性别：□男 □女
二、用餐情况
1、您多久来一次食堂？（  ）（必填）
A.每天    B.每周几次
C.很少
2、您喜欢哪些菜？（多选） A、川菜 B、粤菜 C、面食
3、您的建议：____________
"""

SIGN_UP_TRADITIONAL = "活動報名表\n1. 姓名（必填）\n2. 聯絡電話\n3. 餐點\n○ 葷食\n○ 素食\n"

CLUB_MARKDOWN = """---
author: office
---
Book Club Sign-up
=================

<!-- Ask about parking next year. -->
## You

1. **Name** \\*
2. **Which evenings suit you?** *(select all that apply)*
   - [ ] Monday
   - [ ] Thursday

## Books

| Question | Type | Required | Options |
|---|---|---|---|
| Favourite genre | radio | yes | Crime, Poetry |
"""
