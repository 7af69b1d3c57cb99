"""Links, bold and lists in an owner's wording. No other Markdown counts, so blanks and sums stay as typed."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_SAFE_LINK = re.compile(r"https?://[^/]|mailto:|tel:", re.IGNORECASE)
# CommonMark's own rule misses “**注意：**请”, and finds bold in “138****5678 或 139****1234” and “2**3**4”.
_BOLD = re.compile(r"(?<![*A-Za-z0-9])\*\*([^\s*,.;)，。、；）](?:[^*\n]*[^\s*])?)\*\*(?!\*)")
_ITEM = r" {0,4}(?:[-*]|\d{1,3}\.) +(?![-*+] |\d+[.)] )\S.*"  # A plus is kept: it may start a phone number.
# Two items or more. One line that starts with a star is a footnote, and the line after a list is no part of it.
_LIST = re.compile(rf"^((?! ){_ITEM}(?:\n\n?{_ITEM})+)$", re.MULTILINE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_SAFE_LINK.match(url))


def _bold(state: StateInline, silent: bool) -> bool:
    if not (found := _BOLD.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        end, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("strong_open", "strong", 1)
        state.md.inline.tokenize(state)
        state.push("strong_close", "strong", -1)
        state.posMax = end
    state.pos = found.end()
    return True


_markdown = _Markdown("zero", {"html": False}).enable(["link", "list"])
_markdown.inline.ruler.after("link", "bold", _bold)


def as_blocks(text: str) -> SafeString:
    """Paragraphs and lists."""
    parts = enumerate(_LIST.split(text.replace("\r\n", "\n").replace("\r", "\n")))
    blocks = [_list(part) if place % 2 else f"<p>{as_line(part.strip())}</p>" for place, part in parts if part.strip()]
    return SafeString("".join(blocks))


def as_line(text: str) -> SafeString:
    """For where a paragraph cannot stand."""
    html = _html(_markdown.parseInline(text)) if _may_be_marked(text) else escape(text)
    return SafeString(html.replace("\n", "<br>"))


def as_label(text: str) -> SafeString:
    """A paragraph would put the mark of a required question on a line of its own."""
    return as_blocks(text) if _LIST.search(text) else as_line(text)


def as_text(text: str, with_addresses: bool = False) -> str:
    """For headings, summaries and anywhere else that cannot show marks."""
    if not _may_be_marked(text):
        return text
    words, address = [], ""
    for token in _markdown.parseInline(text)[0].children or ():
        address = str(token.attrGet("href") or address)
        words.append(f" ({address})" if with_addresses and token.type == "link_close" else token.content)
    return "".join(words)


def _may_be_marked(text: str) -> bool:
    return "**" in text or "](" in text


def _list(text: str) -> str:
    tokens = _markdown.parse(text)
    for token in tokens:
        token.hidden = token.tag == "p"
        if token.type == "list_item_open" and token.info:  # Numbers stay as they were typed.
            token.attrSet("value", token.info)
        elif token.type.endswith("list_open"):
            token.attrSet("class", "listed")
    return _html(tokens).replace("\n", "")


def _html(tokens: list[Token]) -> str:
    for token in (child for parent in tokens for child in parent.children or ()):
        if token.type == "link_open":  # Leaving the page would lose chosen files.
            token.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
    html: str = _markdown.renderer.render(tokens, _markdown.options, {})
    return html
