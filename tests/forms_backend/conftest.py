import pytest

from forms_backend.services.forms.drafts import create_form, replace_draft
from forms_backend.services.forms.publishing import publish_form
from tests.forms_backend.samples import EMAIL, NAME, definition


@pytest.fixture
def draft(owner):
    return create_form(owner, definition(NAME, EMAIL))


@pytest.fixture
def publish(owner):
    return lambda *elements, **options: publish_form(owner, create_form(owner, definition(*elements, **options)).pk)


@pytest.fixture
def republish(owner):
    def replace_and_publish(form, *elements, **options):
        replace_draft(owner, form.pk, definition(*elements, **options))
        return publish_form(owner, form.pk)

    return replace_and_publish


@pytest.fixture
def published(publish):
    return publish(NAME, EMAIL)
