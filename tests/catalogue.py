"""Keeps the Chinese catalogue in step with the source. `make messages` runs this, and the tests compare with it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ("formagent", "forms_backend", "templates")
CATALOGUE = ROOT / "formagent/locale/zh_Hans/LC_MESSAGES/django.po"
COMPILED = CATALOGUE.with_suffix(".mo")


def texts_in_source():
    """On a copy, since makemessages writes beside what it reads."""
    with tempfile.TemporaryDirectory() as folder:
        for name in SOURCES:
            shutil.copytree(ROOT / name, Path(folder, name), ignore=shutil.ignore_patterns("locale", "__pycache__"))
        Path(folder, "locale").mkdir()
        env = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        command = [sys.executable, "-m", "django", "makemessages", "--locale=zh_Hans", "--add-location=file"]
        subprocess.run(command, cwd=folder, env=env, check=True, stdout=subprocess.DEVNULL)
        return polib.pofile(str(Path(folder, "locale/zh_Hans/LC_MESSAGES/django.po")), wrapwidth=120)


def chinese(entry):
    return entry.msgstr_plural.get(0, "") if entry.msgid_plural else entry.msgstr


def up_to_date():
    """Every text of the source, with the translation that the catalogue has for it."""
    old, new = polib.pofile(str(CATALOGUE)), texts_in_source()
    known = {(entry.msgctxt, entry.msgid): chinese(entry) for entry in old.translated_entries()}
    new.header, new.metadata, new.metadata_is_fuzzy = "", old.metadata, False
    for entry in new:
        text = known.get((entry.msgctxt, entry.msgid), "")
        entry.msgstr, entry.msgstr_plural = ("", {0: text}) if entry.msgid_plural else (text, {})
    return new


def save(catalogue):
    catalogue.save(str(CATALOGUE))
    catalogue.save_as_mofile(str(COMPILED))


if __name__ == "__main__":
    catalogue = up_to_date()
    save(catalogue)
    for entry in catalogue.untranslated_entries():
        print(f"Translate in {CATALOGUE.relative_to(ROOT)}, then run this again: {entry.msgid}")
