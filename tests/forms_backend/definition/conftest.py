import pytest

from forms_backend.definition.normal_form import normalise


@pytest.fixture
def form_of():
    """Makes a definition in normal form from elements."""
    return lambda *elements, **settings: normalise({"name": "Form", "elements": elements, "settings": settings})


@pytest.fixture
def sign_up(form_of):
    return form_of(
        {"type": "text", "label": "Name", "required": True},
        {"type": "phone", "label": "Phone", "validation_regex": r"\d{11}"},
        {"type": "password", "label": "Password"},
        {"type": "password_confirm", "label": "Again"},
        {"type": "radio", "label": "Size", "options": ["S", "M"]},
    )
