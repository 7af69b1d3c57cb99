"""The registry of field types. The schemas, the checks and the model's catalogue all derive from it."""

from typing import Any

from forms_backend.fields.address import Address
from forms_backend.fields.automatic import Calculated, Hidden
from forms_backend.fields.base import Element, FieldType, Posted, Refusal, Settings
from forms_backend.fields.choices import Checkboxes, Radio, Select
from forms_backend.fields.contact import Email, Phone, Url
from forms_backend.fields.content import Ending, Heading, PageBreak, Paragraph
from forms_backend.fields.files import File
from forms_backend.fields.groups import Group
from forms_backend.fields.matrix import Matrix
from forms_backend.fields.moments import Date, DateTime, Time
from forms_backend.fields.number import Number
from forms_backend.fields.passwords import Password, PasswordConfirm
from forms_backend.fields.pictures import Picture
from forms_backend.fields.ranking import Ranking
from forms_backend.fields.scales import Rating, Scale
from forms_backend.fields.signature import Signature
from forms_backend.fields.text import Text, Textarea
from forms_backend.fields.yes_no import Consent, YesNo

__all__ = ["FIELD_TYPES", "Element", "FieldType", "Posted", "Refusal", "Settings", "field_type", "posted_for"]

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
        Time(),
        DateTime(),
        Select(),
        Radio(),
        Checkboxes(),
        YesNo(),
        Consent(),
        Rating(),
        Scale(),
        Matrix(),
        Ranking(),
        Signature(),
        Address(),
        File(),
        Group(),
        Heading(),
        Paragraph(),
        Picture(),
        PageBreak(),
        Ending(),
        Hidden(),
        Calculated(),
    )
}


def field_type(element: Element) -> FieldType:
    return FIELD_TYPES[element["type"]]


def posted_for(elements: list[Element], answers: dict[str, Any]) -> dict[str, list[str]]:
    """What a browser would post to give these answers."""
    posted: dict[str, list[str]] = {}
    for element in elements:
        key = element["key"]
        answer = answers.get(key)
        # A blank is posted too, or the question would show its default again.
        posted |= {key: []} if answer is None else field_type(element).as_posted(element, answer)
        if other := answers.get(f"{key}.other"):
            posted[f"{key}.other"] = [other]
    return posted
