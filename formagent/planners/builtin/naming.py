"""Finds the form's name in the words that open a request."""

from formagent.planners.builtin import lexicon, wording
from formagent.planners.builtin.labels import capitalised
from formagent.planners.builtin.sketch import Sketch
from formagent.planners.builtin.text import Span

LONGEST_NAME = 120


def take_name(words: Span, sketch: Sketch, *, is_title: bool = False) -> bool:
    """Name the form, if the words speak of one or stand where a title would. The first name given stays."""
    words = wording.strip("filler", words.trim().trim(" ?"))
    fit = wording.match("form_name", words)
    if not fit and not (is_title and lexicon.is_name_like(words) and not lexicon.is_familiar(words)):
        return False
    name = wording.strip("name_padding", fit["name"] if fit else words)
    if fit and fit["title"]:
        sketch.name = fit["title"].unquoted().raw[:LONGEST_NAME]
    elif not sketch.name and not wording.match("nameless", name):
        sketch.name = capitalised(wording.rewrite("rename_form", name.unquoted()))[:LONGEST_NAME]
    return True
