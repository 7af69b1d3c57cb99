"""The registry of field types. The schemas, the checks and the model's catalogue all derive from it."""

from forms_backend.fields.automatic import Calculated, Hidden
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.bounded import Date, Number
from forms_backend.fields.choices import Checkboxes, Radio, Select
from forms_backend.fields.contact import Email, Phone, Url
from forms_backend.fields.content import Heading, Paragraph
from forms_backend.fields.page_break import PageBreak
from forms_backend.fields.passwords import Password, PasswordConfirm
from forms_backend.fields.text import Text, Textarea
from forms_backend.fields.yes_no import Consent, YesNo

__all__ = ["FIELD_TYPES", "Element", "FieldType", "Posted", "Refusal", "Settings", "field_type"]

FIELD_TYPES: dict[str, FieldType] = {
    kind.name: kind
    for kind in (
        Text(),
        Textarea(),
        Email(),
        Phone(),
        Url(),
        Number(),
        Password(),
        PasswordConfirm(),
        Date(),
        Select(),
        Radio(),
        Checkboxes(),
        YesNo(),
        Consent(),
        Heading(),
        Paragraph(),
        PageBreak(),
        Hidden(),
        Calculated(),
    )
}


def field_type(element: Element) -> FieldType:
    return FIELD_TYPES[element["type"]]
