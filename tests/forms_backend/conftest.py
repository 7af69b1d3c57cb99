import pytest

from forms_backend.services.drafts import create_form
from forms_backend.services.publishing import publish_form
from tests.forms_backend.samples import EMAIL, NAME, definition


@pytest.fixture
def draft(owner):
    return create_form(owner, definition(NAME, EMAIL))


@pytest.fixture
def publish(owner):
    return lambda *elements, **options: publish_form(owner, create_form(owner, definition(*elements, **options)).pk)


@pytest.fixture
def published(publish):
    return publish(NAME, EMAIL)
