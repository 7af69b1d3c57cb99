"""What respondents would read in the wrong language, or could not tell apart. None of it blocks publishing."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from forms_backend.definition import Definition
from forms_backend.definition.hints import shorten
from forms_backend.definition.translations import mentions_in, source_texts, translations_of, worded_parts
from forms_backend.errors import Problem
from forms_backend.fields.options import repeated_in
from forms_backend.languages import name_of


def translation_problems(definition: Definition) -> Iterator[Problem]:
    translations = translations_of(definition)
    sources = source_texts(definition) if translations else {}
    for tag, texts in translations.items():
        about = {"language": name_of(tag)}
        hint = _("Open Settings → Language and region → Translations.")
        if missing := [source for source in sources if source not in texts]:
            message = ngettext(
                "%(count)s text has no translation into %(language)s: “%(text)s”.",
                "%(count)s texts have no translation into %(language)s, starting with “%(text)s”.",
                len(missing),
            ) % (about | {"count": len(missing), "text": shorten(missing[0])})
            yield Problem("warning", "untranslated", sources[missing[0]], message, hint)
        for source, key in sources.items():
            if differing := mentions_in(source) ^ mentions_in(texts.get(source, source)):
                message = _("“%(text)s” and its translation into %(language)s differ in %(names)s.")
                names = ", ".join("{{" + name + "}}" for name in sorted(differing))
                said = message % (about | {"text": shorten(source), "names": shorten(names)})
                yield Problem("warning", "translation_mention", key, said, _("Copy what is in double braces as it is."))
        for key, part in worded_parts(definition):
            for options in filter(None, (part.get("options"), part.get("rows"))):
                said_alike = repeated_in([one | {"label": texts.get(one["label"], one["label"])} for one in options])
                if said_alike and not repeated_in(options):
                    message = _("In %(language)s, “%(label)s” offers “%(text)s” more than once.")
                    said = message % (about | {"label": shorten(part["label"]), "text": shorten(said_alike)})
                    yield Problem("warning", "translation_repeated", key, said, hint)
