"""E-mail addresses, phone numbers and links."""

import re
from urllib.parse import urlsplit

import phonenumbers
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator, URLValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from phonenumbers import PhoneNumber, PhoneNumberFormat, PhoneNumberType

from forms_backend import limits
from forms_backend.fields import patterns
from forms_backend.fields.base import Element, Refusal, Settings
from forms_backend.fields.characters import narrow
from forms_backend.fields.properties import match_field
from forms_backend.fields.text import TypedText, text_properties

_VERBATIM = {"autocapitalize": "none", "spellcheck": "false"}
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*://", re.IGNORECASE)
_PHONE_PUNCTUATION = re.compile(r"[\s()./-]")
_EXTENSION = re.compile(r"[,;]?(?:extension|extn?|x|#|[转轉]|分[机機][号號]?)[:=]?([0-9]{1,6})$", re.IGNORECASE)
_DIALLED = re.compile(r"\+?[0-9]{4,20}")
_PLAUSIBLE_PHONE = re.compile(r"\+?[0-9]{7,15}")


class Email(TypedText):
    name = "email"
    title = gettext_lazy("Email")
    description = "An e-mail address. Its format is checked without a pattern."
    other_names = ("mail", "email_address")
    longest = limits.MAX_EMAIL_LENGTH
    properties = text_properties("the address", longest) | match_field("email")
    attributes = {"type": "email", "autocomplete": "email", **_VERBATIM}
    validator = EmailValidator(allowlist=[])
    is_respelt = is_contact = receives_mail = True
    shortest_example = "a@b.cn"
    needed_signs = "@"
    frames = ("{}", "a@{}", "{}@example.com", "a@example{}", "{}.com")

    def parse(self, entry: str, settings: Settings) -> str:
        address = narrow(entry)
        try:
            self.validator(address)
        except ValidationError:
            raise Refusal(_("Enter an email address like name@example.com.")) from None
        mailbox, domain = address.rsplit("@", 1)
        return f"{mailbox}@{domain.lower()}"

    def sample(self, element: Element, settings: Settings) -> str:
        return "a@example.com".rjust(element.get("min_length", 0), "a")


class Url(TypedText):
    name = "url"
    title = gettext_lazy("Link")
    description = "A web address. https:// is added if it is left out."
    other_names = ("link", "website")
    properties = text_properties("the link, https:// included")
    # Not type="url", with which browsers refuse a link that has no scheme.
    attributes = {"type": "text", "inputmode": "url", "autocomplete": "url", **_VERBATIM}
    example = "https://example.com/"
    validator = URLValidator(schemes=["http", "https"])
    is_respelt = True
    shortest_example = "http://a.cn"
    needed_signs = ":/"
    frames = ("{}", "https://{}", "https://example.com/{}", "{}.com")

    def parse(self, entry: str, settings: Settings) -> str:
        # A link that works as typed stays so: its path may hold full-width characters on purpose.
        for spelling in (entry, narrow(entry)):
            link = spelling if _SCHEME.match(spelling) else f"https://{spelling.removeprefix('//')}"
            if self.is_web_address(link):
                return link
        raise Refusal(_("Enter a web address like example.com."))

    def is_web_address(self, link: str) -> bool:
        try:
            self.validator(link)
            host = urlsplit(link).netloc
        except (ValidationError, ValueError):
            return False
        # With an @ it is an e-mail address, or a link that hides where it leads.
        return "@" not in host and host == narrow(host)


class Phone(TypedText):
    """Stored as it is dialled from the form's region: bare digits at home, with + and a country code abroad."""

    name = "phone"
    title = gettext_lazy("Phone number")
    description = "A phone number. It is checked for the form's region without a pattern."
    other_names = ("tel", "telephone", "mobile", "phone_number")
    properties = text_properties("the number's national digits") | match_field("phone")
    attributes = {"type": "tel", "autocomplete": "tel"}
    is_respelt = is_contact = True
    shortest_example = "1234"
    dialled_length = 21

    def parse(self, entry: str, settings: Settings) -> str:
        dialled, *extension = _EXTENSION.split(_PHONE_PUNCTUATION.sub("", narrow(entry)))
        return " ext. ".join([self._main_number(dialled, settings.get("region")), *extension[:1]])

    def _main_number(self, dialled: str, region: str | None) -> str:
        number = _parse_phone(dialled, region)
        if number and phonenumbers.is_valid_number(number):
            at_home = region and number.country_code == phonenumbers.country_code_for_region(region)
            return _national_digits(number) if at_home else phonenumbers.format_number(number, PhoneNumberFormat.E164)
        if not region and _PLAUSIBLE_PHONE.fullmatch(dialled):
            return dialled
        if not region:
            raise Refusal(_("Enter a phone number of 7 to 15 digits."))
        message = _("Enter a phone number like %(example)s. For another country, start with + and its code.")
        raise Refusal(message % {"example": _example_phone(region)})

    def match(self, regex: str, answer: str, settings: Settings) -> str:
        dialled = answer.partition(" ext. ")[0]
        number = _parse_phone(dialled, settings.get("region"))
        # Owners write patterns both with and without the 0 that is dialled at home.
        digits = [_national_digits(number), phonenumbers.national_significant_number(number)] if number else [dialled]
        if not any(patterns.allows(regex, spelling) for spelling in digits):
            raise Refusal(_("This phone number isn’t in the expected format. Please check it."))
        return answer

    def sample(self, element: Element, settings: Settings) -> str:
        return self.parse(_example_phone(settings.get("region", "US")), settings)


def _parse_phone(dialled: str, region: str | None) -> PhoneNumber | None:
    if not _DIALLED.fullmatch(dialled):
        return None
    if not region and dialled.startswith("00"):
        dialled = f"+{dialled[2:]}"
    try:
        return phonenumbers.parse(dialled, region)
    except phonenumbers.NumberParseException:
        return None


def _national_digits(number: PhoneNumber) -> str:
    return phonenumbers.normalize_digits_only(phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL))


def _example_phone(region: str) -> str:
    number = phonenumbers.example_number_for_type(region, PhoneNumberType.MOBILE) or phonenumbers.example_number(region)
    return phonenumbers.format_number(number, PhoneNumberFormat.NATIONAL) if number else ""
