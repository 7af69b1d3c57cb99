import re
from pathlib import Path

import pytest
from django.conf import settings
from hypothesis import example, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from forms_backend.themes.palette import DARK, LIGHT, contrast, palette

CSS = Path(settings.ASSETS_DIR, "static/respond/respond.css").read_text(encoding="utf-8")


def neutrals(selector):
    block = re.search(rf"^{re.escape(selector)} {{(.*?)}}", CSS, re.DOTALL | re.MULTILINE)[1]
    return dict(re.findall(r"--([\w-]+): (#\w{6});", block.replace("#fff;", "#ffffff;")))


def test_contrast_gives_wcags_figures():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.005)
    assert contrast("#ff0000", "#ffffff") == pytest.approx(4.0, abs=0.005)


@pytest.mark.parametrize(("scheme", "selector"), [(LIGHT, ":root"), (DARK, ":root.dark")], ids=["light", "dark"])
@hypothesis_settings(max_examples=500, derandomize=True, deadline=None)
@given(accent=st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}"))
@example(accent="#ffff00")
@example(accent="#ffffff")
@example(accent="#000000")
@example(accent="#777777")
@example(accent="#0000ff")
def test_any_accent_is_readable_on_the_stylesheets_own_colours(scheme, selector, accent):
    colours = neutrals(selector) | palette(accent, scheme)
    backgrounds = ("page", "control", "soft", "accent-soft")
    text = [(ink, behind) for ink in ("accent", "text", "muted", "danger", "caution") for behind in backgrounds]
    text += [("on-button", "button"), ("on-button", "button-hover")]
    assert [pair for pair in text if contrast(*map(colours.get, pair)) < 4.5] == []
    controls = [("button-edge", "page"), ("accent", "line"), ("accent", "danger-soft"), ("accent", "caution-soft")]
    assert [pair for pair in controls if contrast(*map(colours.get, pair)) < 3] == []
    assert colours["button"] == accent


def test_a_readable_colour_is_left_as_it_is():
    assert palette("#0a5c36", LIGHT)["accent"] == "#0a5c36"
    assert palette("#ffd400", DARK)["accent"] == "#ffd400"


def test_a_dark_form_looks_like_one_on_a_dark_device():
    assert neutrals("  :root:not(.light)") == neutrals(":root.dark")
