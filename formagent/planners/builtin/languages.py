"""A form's further languages, and the export for analysis."""

from django.utils.translation import gettext as _

from formagent.planners.builtin.marks import Act
from formagent.planners.builtin.text import Span
from formagent.planners.builtin.values.places import language_named
from formagent.planners.builtin.workspace import Declined, Workspace
from forms_backend.exports import FORMATS
from forms_backend.languages import name_of


def translate(work: Workspace, act: Act) -> None:
    """It can add and remove languages. The texts need a person or a model."""
    named = {mark.text: language_named(Span.of(mark.text)) for mark in act.all("value")}
    tags = [tag for tag in named.values() if tag and tag != work.settings.get("language")]
    there = work.settings.get("translations", {})
    if unknown := [words for words, tag in named.items() if not tag]:
        work.leave(act.text, _("I do not know the language “%s”. You can add it by its tag.") % unknown[0])
    if act.mode == "ask":
        names = ", ".join(map(name_of, there))
        work.answer(_("The form is also in: %s") % names if there else _("The form has no translations yet."))
    elif act.mode == "off":
        kept = {tag: texts for tag, texts in there.items() if named and tag not in tags}
        if kept == there:
            raise Declined(_("The form has no such translation."))
        work.set(act, translations=kept or None)
        return
    else:
        if set(tags) - there.keys():
            work.set(act, translations={tag: there.get(tag, {}) for tag in (*there, *tags)})
        work.leave(act.text, _("I cannot translate without a language model. You can translate by hand, side by side."))
        work.reading.needs_model = True
    work.reading.help = "translations"


def export_analysis(work: Workspace, act: Act) -> None:
    wants_spss = any(name in act.text.casefold() for name in ("spss", "pspp", ".sav", " sav"))
    if wants_spss and (obstacle := FORMATS["sav"].obstacle()):
        work.remark(obstacle)
        wants_spss = False
    work.call(act, "export_responses", format="sav" if wants_spss else "analysis")
