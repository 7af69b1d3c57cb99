"""One address for several files of static/respond. The server joins them."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from django import template
from django.templatetags.static import static

register = template.Library()


@register.simple_tag
def bundle(names: Iterable[str], direction: str = "ltr") -> str:
    """A page that names no files is a notice, and gets a notice's styles."""
    files = [PurePosixPath(name) for name in names or ["respond.css", "notices.css"]]
    files += [PurePosixPath("rtl.css")] if direction == "rtl" else []
    return static(f"respond/bundle.{'.'.join(file.stem for file in files)}{files[0].suffix}")
