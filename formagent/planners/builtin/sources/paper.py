"""Takes out of a document what has no place online: how to fill in the paper, and the part for the office."""

from formagent.planners.builtin import wording
from formagent.planners.builtin.text import Span

LONGEST_LINE = 300


def without_paper_parts(text: str) -> tuple[str, list[str]]:
    """The text that remains, and the first line of each part that was left out."""
    kept: list[str] = []
    left_out: list[str] = []
    is_for_office = False
    for line in text.splitlines():
        words = Span.of(line[:LONGEST_LINE].strip("#-: ：")).trim()
        is_for_office &= not line.startswith("#")
        if kept and wording.match("paper.office_part", words):
            left_out.append(words.raw)
            is_for_office = True
        elif not line.startswith(("#", "-", " ")) and wording.match("paper.instruction", words):
            left_out.append(words.raw)
        elif not is_for_office:
            kept.append(line)
    return "\n".join(kept), left_out
