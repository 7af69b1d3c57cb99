"""What share of other tools' questions and rules comes along: python -m benchmarks.imports.carried FILE..."""

import os
import sys
from collections import Counter
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from formagent.imports import draft, jumps, reading  # noqa: E402
from forms_backend.definition.checks import validate  # noqa: E402
from forms_backend.errors import BackendError  # noqa: E402

COUNTED = {
    "questions": "questions",
    "conditions": draft.lost_condition(),
    "jumps": jumps.lost_jumps(),
    "checks of an answer": draft.lost_limit(),
    "calculations": draft.lost_formula(),
    "all rules": "rules",
}


def main():
    counts, files = Counter(), Counter()
    for path in map(Path, sys.argv[1:]):
        try:
            imported = reading.read(path.name, path.read_bytes())
        except BackendError as error:
            print(f"{path.name}: {error.message}")
            files["refused"] += 1
            continue
        if isinstance(imported, str):
            print(f"{path.name}: read as a document")
            files["read as a document"] += 1
            continue
        counts += imported.counts
        files[imported.format] += 1
        files["ready to publish"] += validate(imported.definition).valid
    print(", ".join(f"{count} {what}" for what, count in files.items()))
    for what, name in COUNTED.items():
        if total := counts[name]:
            carried = total - counts[f"{name} lost"]
            print(f"{what}: {carried} of {total} ({carried / total:.0%})")


if __name__ == "__main__":
    main()
