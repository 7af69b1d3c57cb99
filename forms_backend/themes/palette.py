"""From any accent colour to shades that meet WCAG's contrast, on a light page and on a dark one."""

from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass

DEFAULT_ACCENT = "#4f46e5"
TEXT_CONTRAST = 4.5
CONTROL_CONTRAST = 3.0
WHITE, BLACK = "#ffffff", "#000000"
STEPS = 200


@dataclass(frozen=True)
class Scheme:
    """The colours of static/respond/respond.css that an accent must get along with."""

    page: str
    soft: str  # Of all the neutral backgrounds, the closest to the text.
    tint: float  # How much accent a soft background can take while muted text and errors stay readable on it.
    is_dark: bool


LIGHT = Scheme(page="#ffffff", soft="#f4f4f7", tint=0.08, is_dark=False)
DARK = Scheme(page="#151518", soft="#242429", tint=0.12, is_dark=True)


def palette(accent: str, scheme: Scheme) -> dict[str, str]:
    """By CSS variable. A button keeps the owner's colour exactly; text and outlines take the nearest readable shade."""
    soft = mix(scheme.page, _readable(accent, [scheme.page], CONTROL_CONTRAST, scheme), scheme.tint)
    ink = _readable(accent, [scheme.page, scheme.soft, soft], TEXT_CONTRAST, scheme)
    stands_out = contrast(accent, scheme.page) >= CONTROL_CONTRAST
    on_button = WHITE if contrast(accent, WHITE) >= TEXT_CONTRAST else BLACK
    return {
        "accent": ink,
        "accent-soft": soft,
        "halo": f"{ink}38",
        "button": accent,
        "button-edge": accent if stands_out else _readable(accent, [scheme.page], CONTROL_CONTRAST, scheme),
        # Away from the text's colour, so that pointing at a button can only make it easier to read.
        "button-hover": mix(accent, BLACK if on_button == WHITE else WHITE, 0.12),
        "on-button": on_button,
    }


def stylesheet(accent: str) -> str:
    """Its selectors are those of respond.css."""
    light, dark = (
        ";".join(f"--{name}:{colour}" for name, colour in palette(accent, scheme).items()) for scheme in (LIGHT, DARK)
    )
    return f":root{{{light}}}@media (prefers-color-scheme:dark){{:root:not(.light){{{dark}}}}}:root.dark{{{dark}}}"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, backgrounds: list[str], least: float, scheme: Scheme) -> str:
    """The same hue, no darker or lighter than it has to be."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    end = 1.0 if scheme.is_dark else 0.0
    shades = (_hex(hls_to_rgb(hue, lightness + (end - lightness) * n / STEPS, saturation)) for n in range(STEPS + 1))
    return next(shade for shade in shades if all(contrast(shade, behind) >= least for behind in backgrounds))


def mix(base: str, other: str, share: float) -> str:
    return _hex(tuple(a + (b - a) * share for a, b in zip(_channels(base), _channels(other), strict=True)))


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> tuple[float, ...]:
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


def _hex(channels: tuple[float, ...]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
