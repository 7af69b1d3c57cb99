import ast
import re
import shutil
from html.parser import HTMLParser

import polib
import pytest
from django.template.base import Lexer, TokenType

from tests import catalogue

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w+\}|</?\w+")
SAME_IN_CHINESE = {"formagent", "API", "CSV", "JSON", "ProblemDocument", "https", "json", "ms", "openapi"}
# These end up inside a tag of another template.
MARKUP = {"_root.html", "_attributes.html"}
MARKUP_BLOCK = re.compile(r"{% block (tone|width|name|attributes) %}.*?{% endblock %}")


@pytest.mark.skipif(not shutil.which("xgettext"), reason="Finding the texts needs gettext: `apt install gettext`.")
def test_every_text_in_the_source_is_translated():
    assert [entry.msgid for entry in catalogue.up_to_date().untranslated_entries()] == [], "Run `make messages`."


def test_the_compiled_catalogue_is_the_written_one():
    written = polib.pofile(str(catalogue.CATALOGUE))
    assert written.to_binary() == catalogue.COMPILED.read_bytes(), "Run `make messages`."


def test_a_translation_keeps_the_placeholders_and_tags_of_its_text():
    faulty = [
        entry.msgid
        for entry in polib.pofile(str(catalogue.CATALOGUE))
        if set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        != set(PLACEHOLDER.findall(catalogue.chinese(entry)))
    ]
    assert faulty == []


class Wording(HTMLParser):
    """The words of a template that people see or hear, outside its translation tags."""

    SPOKEN = {"alt", "aria-label", "label", "placeholder", "title", "hx-confirm"}

    def __init__(self, template):
        super().__init__()
        self.words, self.is_code, is_translated, markup = set(), False, False, []
        for token in Lexer(MARKUP_BLOCK.sub("", template)).tokenize():
            if token.token_type == TokenType.BLOCK and token.contents.split()[0].endswith("blocktranslate"):
                is_translated = not is_translated
            markup.append(token.contents if token.token_type == TokenType.TEXT and not is_translated else " ")
        self.feed("".join(markup))
        self.close()

    def handle_starttag(self, tag, attributes):
        self.handle_data(" ".join(value or "" for name, value in attributes if name in self.SPOKEN))
        self.is_code = tag in ("code", "pre")

    def handle_endtag(self, tag):
        self.is_code = False

    def handle_data(self, data):
        if not self.is_code:
            self.words |= set(re.findall("[A-Za-z]{2,}", data))


def test_templates_have_no_words_outside_translation_tags():
    assert Wording('<p title="Hi">{% translate "Yes" %} there</p>').words == {"Hi", "there"}
    found = {
        path.name: words
        for path in (catalogue.ROOT / "templates").rglob("*.html")
        if path.name not in MARKUP and (words := Wording(path.read_text(encoding="utf-8")).words - SAME_IN_CHINESE)
    }
    assert found == {}


def test_no_text_hides_from_the_catalogue_in_an_f_string():
    hidden = [
        f"{path.name}:{call.lineno}"
        for name in catalogue.SOURCES
        for path in (catalogue.ROOT / name).rglob("*.py")
        for part in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(part, ast.FormattedValue)
        for call in ast.walk(part)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|\w*gettext\w*", ast.unparse(call.func))
    ]
    assert hidden == []
