"""The requests that a new conversation suggests, each with its title."""

from django.utils.translation import gettext_lazy as _

EXAMPLES = [
    (
        _("Sign-up"),
        _(
            "A sign-up form with name, email, phone and a password that is typed twice. "
            "Check the email and phone formats."
        ),
    ),
    (
        _("School trip"),
        _(
            "A school trip form with pupil's name, class, parent's phone, allergies and a consent tick box. "
            "Name and phone are required."
        ),
    ),
    (
        _("Team lunch"),
        _("A team lunch order with name, main course (pasta, curry, salad), drink (water, juice, tea) and notes."),
    ),
    (
        _("Volunteers"),
        _(
            "A volunteer form with name, email, days available (tick all that apply: Friday, Saturday, Sunday) "
            "and experience."
        ),
    ),
]
