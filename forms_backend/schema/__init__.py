"""The types of a definition and of its edits, with the one declaration of each setting, property and operation.

The JSON Schemas, the editor, the lines that describe a change, the planners' catalogues and docs/fields.md are all
derived from the declarations. At run time every value is a plain dict, as it is stored and sent.
"""

from forms_backend.schema.declaration import Declaration, Json, Schema, as_json, declarations_of
from forms_backend.schema.elements import Element
from forms_backend.schema.form import OPERATIONS, Definition, Operation
from forms_backend.schema.options import Option
from forms_backend.schema.rules import Condition, Formula
from forms_backend.schema.settings import Settings

__all__ = [
    "FORM_PROPERTIES",
    "OPERATIONS",
    "OPTION_PROPERTIES",
    "PROPERTIES",
    "SETTINGS",
    "Condition",
    "Declaration",
    "Definition",
    "Element",
    "Formula",
    "Json",
    "Operation",
    "Option",
    "Schema",
    "Settings",
    "as_json",
]

FORM_PROPERTIES = declarations_of(Definition)
SETTINGS = declarations_of(Settings)
PROPERTIES = declarations_of(Element)
OPTION_PROPERTIES = declarations_of(Option)
