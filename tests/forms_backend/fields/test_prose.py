import pytest
from django.utils.html import escape

from forms_backend.fields.prose import as_blocks, as_text
from tests.forms_backend.samples import NAME, open_page

OPENS = 'target="_blank" rel="noopener noreferrer"'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**注意：**请带伞\nor a **coat**", "<p><strong>注意：</strong>请带伞<br>or a <strong>coat</strong></p>"),
        ("**[a](https://x.org/?b&c)**", f'<p><strong><a href="https://x.org/?b&amp;c" {OPENS}>a</a></strong></p>'),
        ("[**Call**](tel:123) <b>", f'<p><a href="tel:123" {OPENS}><strong>Call</strong></a> &lt;b&gt;</p>'),
        ("Bring:\n- a\n- <i>\nBye", '<p>Bring:</p><ul class="listed"><li>a</li><li>&lt;i&gt;</li></ul><p>Bye</p>'),
        ("1. a\r\n\r\n7. b", '<ol class="listed"><li value="1">a</li><li value="7">b</li></ol>'),
        ("- a\n  - b", '<ul class="listed"><li>a<ul class="listed"><li>b</li></ul></li></ul>'),
    ],
)
def test_links_bold_and_lists(text, html):
    assert as_blocks(text) == html


@pytest.mark.parametrize(
    "text",
    [
        "* required\n\n# 1 is _best_, 2*3*4 = `24`\n---\n> Name: ____ __x__",
        "138****5678 或 139****1234, 王**、李**, 2**3**4, ** a **",
        "C:\\*\\[x] &amp; <script>**</script> <https://x.org> https://x.org\n    indented",
        "[a](javascript:alert(1)) [b](data:text/html,x) [c](//x.org) [d](/sign-out/) [e](JaVa&#83;cript:x) [1](a)",
        "2024. A good year\n+ 44 20 7946\n+ 33 1 23\n- - - -\n- - - -",
        "[" * 5000 + "](" + "**a " * 1000 + "b",
    ],
    ids=range(6),
)
def test_anything_else_stays_as_it_was_typed(text):
    assert as_blocks(text) == "<p>" + escape(text).replace("\n", "<br>") + "</p>"
    assert as_text(text) == text


def test_marks_show_on_the_page_and_nowhere_else_and_answers_have_none(client, api, publish):
    terms = {"key": "ok", "type": "consent", "label": "I accept [the terms](https://x.org)", "required": True}
    note = {"type": "paragraph", "label": "**Hello {{name}}**", "help": "- a\n- b"}
    form = publish(NAME, note, terms, thank_you_message="**Bye** {{name}}")
    name = "[x](https://evil.test) **y**"
    refused = open_page(client, form)(name=name).text
    assert all(html in refused for html in ('<a href="https://x.org"', ">I accept the terms</a>", "<li>b</li>"))
    thanks = client.get(open_page(client, form)(name=name, ok="yes").url).text
    assert "<strong>Bye</strong>" in thanks and "<strong>Hello" in refused
    assert not any(html in refused + thanks for html in ('href="https://evil', "<strong>y", "](https://x.org"))
    assert b"I accept the terms" in api.get(f"/forms/{form.pk}/export.csv").getvalue()
