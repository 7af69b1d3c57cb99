"""Keeps the respondents' catalogues in step with the source. They hold only what a respondent can read."""

import ast
import re
from fnmatch import fnmatch
from functools import cache

import polib
from babel.messages.plurals import get_plural
from django.utils.translation import to_locale
from opencc import OpenCC

from forms_backend.languages import CATALOGUES
from tests.catalogue import CATALOGUE, ROOT

LANGUAGES = [tag for tag in CATALOGUES if tag not in ("en", "zh-hans")]
# Each file with the functions in it that speak to respondents, or None for all that do not speak to the owner.
RESPONDENTS = {
    "templates/fields/*": None,
    "templates/respond/*": None,
    "templates/forms/charts/_label.html": None,
    "templates/forms/charts/numbers.html": None,
    "templates/forms/charts/places.html": None,
    "templates/forms/charts/steps.html": None,
    "forms_backend/fields/*": None,
    "forms_backend/respond/*": None,
    "forms_backend/definition/answers.py": None,
    "forms_backend/definition/blanks.py": None,
    "forms_backend/definition/rows.py": None,
    "forms_backend/definition/ties.py": None,
    "forms_backend/definition/wording.py": None,
    "forms_backend/services/responding/admission.py": None,
    "forms_backend/services/responding/amending.py": None,
    "forms_backend/delivery/letters.py": ("_receipt", "_news", "_own_link", "_invitation"),
}
# Among those, the files and the beginnings of texts that only owners see.
OWNERS = ("templates/respond/entry.html", "templates/respond/preview*", "forms_backend/fields/patterns.py")
OWNERS_TEXTS = (
    *("Shown after sending", "This is what everyone will see", "Nothing is public"),
    *("Nothing was saved. Open", "They have answered meanwhile", "days from"),
)
_FOR_THE_OWNER = re.compile("problem|title")  # a type's checks, and its name in the editor


def path_of(tag):
    return ROOT / "formagent/locale" / to_locale(tag) / "LC_MESSAGES/django.po"


def texts_of_respondents(source):
    """Those entries of the whole catalogue, in its order."""
    return [entry for entry in source if any(_is_read(entry.msgid, file) for file, _line in entry.occurrences)]


def _is_read(text, file):
    pattern = next((pattern for pattern in RESPONDENTS if fnmatch(file, pattern)), None)
    if pattern is None or any(fnmatch(file, other) for other in OWNERS) or text.startswith(OWNERS_TEXTS):
        return False
    return not file.endswith(".py") or text in _said_in(file, RESPONDENTS[pattern])


@cache
def _said_in(file, functions):
    def texts(node):
        name = getattr(node, "name", None) or (ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else "")
        if isinstance(node, ast.FunctionDef) and functions and name not in functions:
            return
        if isinstance(node, ast.Constant):
            yield node.value
        elif not (_FOR_THE_OWNER.search(name) and getattr(node, "col_offset", 0) <= 4 and file.count("/fields/")):
            for child in ast.iter_child_nodes(node):
                yield from texts(child)

    return set(texts(ast.parse((ROOT / file).read_text(encoding="utf-8"))))


def up_to_date(tag, source):
    """`source` is the whole Chinese catalogue. A plural that is new gets as many blanks as the language has forms."""
    path, plural = path_of(tag), get_plural(to_locale(tag))
    known = {(entry.msgctxt, entry.msgid): entry for entry in polib.pofile(str(path))} if path.exists() else {}
    new = polib.POFile(wrapwidth=0)
    new.header = "Model-translated. It holds only the texts that respondents read."
    new.metadata = {
        "Language": to_locale(tag),
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": plural.plural_forms,
    }
    for entry in texts_of_respondents(source):
        blank = polib.POEntry(msgctxt=entry.msgctxt, msgid=entry.msgid, msgid_plural=entry.msgid_plural)
        blank.msgstr_plural = dict.fromkeys(range(plural.num_plurals), "") if entry.msgid_plural else {}
        if tag == "zh-hant":
            blank.msgstr = _traditional(entry.msgstr)
            blank.msgstr_plural = {form: _traditional(text) for form, text in entry.msgstr_plural.items()}
        old = known.get((entry.msgctxt, entry.msgid))
        new.append(old if old and old.translated() and old.msgid_plural == entry.msgid_plural else blank)
    return new


def _traditional(text):
    return _converter().convert(text).translate(str.maketrans("“”‘’", "「」『』"))


@cache
def _converter():
    return OpenCC("s2twp")


def save(tag, catalogue):
    path_of(tag).parent.mkdir(parents=True, exist_ok=True)
    catalogue.save(str(path_of(tag)))
    catalogue.save_as_mofile(str(path_of(tag).with_suffix(".mo")))


if __name__ == "__main__":
    for tag in LANGUAGES:
        catalogue = up_to_date(tag, polib.pofile(str(CATALOGUE)))
        save(tag, catalogue)
        for entry in catalogue.untranslated_entries():
            print(f"Translate in {path_of(tag).relative_to(ROOT)}, then run this again: {entry.msgid}")
