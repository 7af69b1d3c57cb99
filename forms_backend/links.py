"""Share links, built whenever they are needed, so that they follow a move of the server."""

import io
import ipaddress
from html import escape
from typing import Literal
from urllib.parse import urlencode, urlsplit

import segno
from django.templatetags.static import static
from django.utils.translation import gettext as _

from forms_backend import hosting
from forms_backend.fields import field_type
from forms_backend.models import Form

Reach = Literal["computer", "network", "anyone"]

LOCAL_SUFFIXES = (".local", ".lan", ".internal", ".home.arpa")


def is_for_respondents(path: str) -> bool:
    return path.startswith(("/f/", "/static/respond/")) or path == "/static/embed.js"


def absolute(path: str) -> str:
    return (hosting.share_base_url() if is_for_respondents(path) else hosting.base_url()) + path


def share_path(slug: str) -> str:
    return f"/f/{slug}"


def results_path(slug: str) -> str:
    return f"{share_path(slug)}/results"


def private_path(slug: str, fingerprint: str) -> str:
    return f"{share_path(slug)}/r/{fingerprint}"


def continue_path(slug: str, key: str) -> str:
    return f"{share_path(slug)}/c/{key}"


def personal_url(slug: str, key: str) -> str:
    return absolute(f"{share_path(slug)}/p/{key}")


def thanks_path(slug: str, fingerprint: str) -> str:
    return f"{private_path(slug, fingerprint)}/thanks"


def share_url(form: Form) -> str | None:
    """None until the form has been published."""
    return None if form.live_id is None else _address(form)


def embed_code(form: Form) -> str:
    """The frame works by itself, at a fixed height, on a site that strips the script."""
    script = escape(absolute(static("embed.js")))
    source, title = escape(_address(form)), escape(form.name)
    passed = f' data-pass="{escape(" ".join(keys))}"' if (keys := hidden_keys(form)) else ""
    frame = f'<iframe src="{source}" title="{title}" width="100%" height="720" style="border:0"{passed}></iframe>'
    return f'{frame}\n<script src="{script}" async></script>'


def hidden_keys(form: Form) -> list[str]:
    definition = form.live.definition if form.live else form.definition
    return [element["key"] for element in definition["elements"] if field_type(element).is_hidden]


def example_query(keys: list[str]) -> str:
    """The end of a link that fills in these hidden fields; nothing if there are none."""
    return f"?{urlencode(dict.fromkeys(keys, 'newsletter'))}" if keys else ""


def qr_png(form: Form) -> bytes:
    image = io.BytesIO()
    segno.make_qr(_address(form), error="m").save(image, kind="png", scale=16)
    return image.getvalue()


def qr_svg(address: str) -> str:
    """An element to put in a page, which takes the size that the page gives it."""
    # Choosing the best of eight masks takes most of the time, and a class has dozens of codes.
    return segno.make_qr(address, error="m", mask=2).svg_inline(omitsize=True, light="#fff")


def reach(url: str = "") -> Reach:
    """Who can open this address, or else a share link, judged by its host."""
    host = urlsplit(url or hosting.share_base_url()).hostname or "localhost"
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return _reach_of_name(host)
    if address.is_loopback or address.is_unspecified:
        return "computer"
    return "anyone" if address.is_global else "network"


def reach_warning() -> str:
    """For whoever is about to hand out personal links. Empty if anyone can open them."""
    return {
        "computer": _("Only this computer can open these links. The Share tab says how to let others in."),
        "network": _("Only people on this network can open these links. The Share tab says how to let others in."),
        "anyone": "",
    }[reach()]


def _reach_of_name(host: str) -> Reach:
    if host == "localhost" or host.endswith(".localhost"):
        return "computer"
    return "network" if "." not in host or host.endswith(LOCAL_SUFFIXES) else "anyone"


def _address(form: Form) -> str:
    return absolute(share_path(form.slug))
