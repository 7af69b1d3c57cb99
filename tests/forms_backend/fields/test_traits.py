"""Code outside fields/ asks for a trait, so that a new field type needs no change there."""

import re
from pathlib import Path

from forms_backend.fields import FIELD_TYPES

ROOT = Path(__file__).parents[3]
# The planners choose types for people's words, so they have to name them.
MAY_NAME_TYPES = ("forms_backend/fields/", "templates/fields/", "formagent/planners/")
TYPE_OF = r"""(?<!schema)(\["type"\]|\.get\("type"\)|\.type|kind\.name)"""
NAMES_A_TYPE = re.compile(rf"""{TYPE_OF} (==|!=|in|not in) [({{[]?["']({"|".join(FIELD_TYPES)})["']""")


def test_no_type_is_told_by_its_name():
    assert NAMES_A_TYPE.search('element["type"] in ("file", "text")')
    found = [
        f"{name}: {line.strip()}"
        for pattern in ("formagent/**/*.py", "forms_backend/**/*.py", "templates/**/*.html")
        for path in ROOT.glob(pattern)
        if not (name := path.relative_to(ROOT).as_posix()).startswith(MAY_NAME_TYPES)
        for line in path.read_text(encoding="utf-8").splitlines()
        if NAMES_A_TYPE.search(line)
    ]
    assert found == []
