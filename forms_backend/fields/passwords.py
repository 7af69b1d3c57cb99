"""Passwords, which are taken exactly as typed and never shown again."""

from typing import Any

from django.utils.translation import gettext_lazy

from forms_backend import limits
from forms_backend.fields.base import Element, Posted
from forms_backend.fields.properties import HELP, PLACEHOLDER, lengths, match_field, pattern
from forms_backend.fields.text import TypedText


class Password(TypedText):
    name = "password"
    title = gettext_lazy("Password")
    description = "A password. Only a salted hash of it is stored."
    longest = limits.MAX_PASSWORD_LENGTH
    properties = HELP | PLACEHOLDER | lengths(longest) | pattern("the password")
    attributes = {"type": "password", "autocomplete": "new-password"}
    is_secret = True
    example = "Sample-pass-1"

    def entry(self, element: Element, posted: Posted) -> str:
        return self.typed(element, posted)

    def spellings(self, answer: str) -> tuple[str, ...]:
        return (answer,)

    def display(self, element: Element, answer: Any) -> str:
        return ""


class PasswordConfirm(Password):
    name = "password_confirm"
    title = gettext_lazy("Password, typed again")
    description = "The password typed again; never stored. Without match_field it repeats the nearest earlier one."
    other_names = ("confirm_password", "password_confirmation", "repeat_password")
    properties = Password.properties | match_field("password")
    repeats = "password"
