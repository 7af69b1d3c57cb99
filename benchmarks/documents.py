"""Scores the layout reader on questionnaires: python -m benchmarks.documents FOLDER [--faults]

Beside each document NAME lies NAME.labels, with a line for each of its questions:

    wording | kind | number of options

The kind is open, one, many, rank or consent; a scale is `one`, and so is each row of a grid. Kinds joined by a slash
are all accepted. Long wording may be given as "first words ... last words". A line that starts with ? is something
that may or may not be taken for a question, and counts neither way.
"""

import argparse
import os
import re
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

import django

KINDS = {"radio": "one", "select": "one", "yes_no": "one", "scale": "one", "rating": "one", "matrix": "one"}
KINDS |= {"checkboxes": "many", "ranking": "rank", "consent": "consent"}
SAME_WORDING = 0.85
ADDED_LENGTH = 60  # letters that a label may have around the wording, such as a note in brackets


@dataclass
class Question:
    wording: str
    kind: str
    options: int = 0


def questions_in(elements):
    from forms_backend.fields import FIELD_TYPES

    for element in elements:
        kind = element["type"]
        steps = element["max"] - element["min"] + 1 if kind in ("scale", "rating") else 2 * (kind == "yes_no")
        if "elements" in element:
            yield from questions_in(element["elements"])
        elif FIELD_TYPES[kind].is_input:
            for part in element.get("rows") or [element]:
                yield Question(part["label"], KINDS.get(kind, "open"), len(element.get("options", ())) or steps)


def letters(text):
    return re.sub(r"[\W_]", "", text.casefold())


def has_wording(label, wording):
    label, parts = letters(label), [letters(part) for part in wording.split(" ... ")]
    if len(parts) > 1:
        return bool(re.match(f".{{0,10}}{parts[0]}.*{parts[1]}.{{0,{ADDED_LENGTH}}}$", label))
    is_within = re.match(f".{{0,10}}{parts[0]}.{{0,{min(ADDED_LENGTH, 2 * len(parts[0]))}}}$", label)
    return bool(is_within) or SequenceMatcher(None, label, parts[0]).ratio() >= SAME_WORDING


def score(made, labels):
    """A question is right with its wording, its kind and its number of options. One with no label is junk."""
    counts, faults = Counter(), []
    for line in sorted(labels, key=lambda line: line.startswith("?")):
        wording, kinds, options = [part.strip() for part in [*line.lstrip("?").split("|"), "", ""][:3]]
        fitting = [question for question in made if has_wording(question.wording, wording)]
        found = next((q for q in fitting if letters(q.wording) == letters(wording)), next(iter(fitting), None))
        if found:
            made.remove(found)
        if line.startswith("?"):
            continue
        is_right = found and found.kind in kinds.split("/") and (not options or found.options == int(options))
        counts.update(questions=1, right=bool(is_right))
        faults += [] if is_right else [f"  wrong: {line} -> {found}"]
    counts["junk"] = len(made)
    return counts, faults + [f"  junk: {question}" for question in made]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--faults", action="store_true", help="list each wrong and each junk question")
    arguments = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from formagent.documents.reading import read
    from formagent.planners.documents import form_in
    from forms_backend.errors import BackendError

    total = Counter()
    for labels in sorted(arguments.folder.glob("*.labels")):
        path = labels.with_suffix("")
        try:
            made = list(questions_in(form_in(read(path.name, path.read_bytes())).definition()["elements"]))
        except BackendError:  # A refused document has every question wrong.
            made = []
        counts, faults = score(made, [line for line in labels.read_text(encoding="utf-8").splitlines() if line])
        total.update(counts, documents=1, whole=not faults)
        print(f"{path.name}: {counts['right']} of {counts['questions']} right, {counts['junk']} junk")
        print(*(f"{fault}\n" for fault in faults if arguments.faults), sep="", end="")
    asked = total["questions"]
    print(f"{total['right']} of {asked} right ({total['right'] / asked:.0%}), ", end="")
    print(f"{total['junk']} junk ({total['junk'] / asked:.0%}); {total['whole']} of {total['documents']} wholly right")


if __name__ == "__main__":
    main()
