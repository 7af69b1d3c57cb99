"""A form's images and direction of writing, in templates."""

import re
from typing import Any

from django import template
from django.urls import reverse

from forms_backend.languages import direction_of
from forms_backend.themes.names import NAME, PLACES, ImageName, fitted

register = template.Library()
register.filter("direction", direction_of)


@register.simple_tag
def theme_image(name: str, place: str) -> dict[str, Any]:
    """Its `url`, its `ink`, and the `width` and `height` at which it is shown."""
    image = ImageName.parse(name)
    width, height = fitted((image.width, image.height), (PLACES[place][0] // 2, PLACES[place][1] // 2))
    return {"url": reverse("respond:image", args=[place, name]), "ink": image.ink, "width": width, "height": height}


@register.filter
def thumbnail(name: str) -> str:
    """Nothing for what is not an image's name, which an editor may be handed back."""
    return reverse("respond:image", args=["option", name]) if re.fullmatch(NAME, name) else ""
