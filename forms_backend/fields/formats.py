"""Named formats of a line of text. Each stores one spelling, so that equal answers compare equal."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from stdnum import iban, isbn
from stdnum.cn import ric, uscc
from stdnum.exceptions import ValidationError

from forms_backend.fields.base import Refusal, Settings
from forms_backend.fields.characters import narrow


@dataclass(frozen=True)
class Format:
    example: str
    shape: str  # of the entry in capitals, without spaces or dashes
    joiner: str = ""  # between the shape's groups
    check: Callable[[str], bool] | None = None

    def clean(self, entry: str) -> str:
        compact = re.sub(r"[\s-]", "", narrow(entry)).upper()
        found = re.fullmatch(self.shape, compact)
        if not found:
            raise Refusal(_("Enter it like %(example)s.") % {"example": self.example})
        if self.check and not self.check(compact):
            raise Refusal(_("This number isn’t valid. Please check it for a typing mistake."))
        return self.joiner.join(filter(None, found.groups())) or compact


def _is_resident_id(number: str) -> bool:
    """Not `ric.is_valid`, which refuses the districts that its list lacks."""
    try:
        ric.get_birth_date(number)
    except ValidationError:
        return False
    return number[-1] == ric.calc_check_digit(number)


def _is_credit_code(number: str) -> bool:
    """Not `uscc.is_valid`, which refuses the authorities whose code is a letter."""
    return number[-1] == uscc.calc_check_digit(number)


def _is_iban(number: str) -> bool:
    """Without each country's own checks, which refuse the banks that their lists lack."""
    return iban.is_valid(number, check_country=False)


_POSTCODES = {
    "GB": Format("SW1A 1AA", r"([A-Z]{1,2}\d[A-Z\d]?|GIR)(\d[A-Z]{2})", " "),
    "US": Format("20500", r"(\d{5})(\d{4})?", "-"),
    "CA": Format("K1A 0B1", r"([A-Z]\d[A-Z])(\d[A-Z]\d)", " "),
    "JP": Format("100-0001", r"(\d{3})(\d{4})", "-"),
    "NL": Format("1012 JS", r"(\d{4})([A-Z]{2})", " "),
    **dict.fromkeys(("CN", "IN", "SG"), Format("100000", r"\d{6}")),
    **dict.fromkeys(("DE", "ES", "FI", "FR", "IT", "KR", "MX", "MY", "TH"), Format("10115", r"\d{5}")),
    **dict.fromkeys(("AT", "AU", "BE", "CH", "DK", "NO", "NZ", "PH", "ZA"), Format("2000", r"\d{4}")),
}

FORMATS = {
    "postcode": Format("10115", r"[A-Z\d]{3,10}"),  # where the region's own is not known
    "uk_postcode": _POSTCODES["GB"],
    "us_zip": _POSTCODES["US"],
    "ca_postcode": _POSTCODES["CA"],
    "cn_postcode": _POSTCODES["CN"],
    "cn_resident_id": Format("11010519491231002X", r"[1-9]\d{16}[\dX]", check=_is_resident_id),
    "cn_credit_code": Format("91110000600037341L", r"[0-9A-HJ-NP-RTUW-Y]{18}", check=_is_credit_code),
    "iban": Format("GB82WEST12345698765432", r"[A-Z]{2}\d\d[A-Z\d]{11,30}", check=_is_iban),
    "isbn": Format("9780306406157", r"\d{9}[\dX]|\d{13}", check=isbn.is_valid),
}


def named_format(name: str, settings: Settings) -> Format:
    return _POSTCODES.get(settings.get("region", ""), FORMATS[name]) if name == "postcode" else FORMATS[name]
