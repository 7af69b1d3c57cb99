"""An image's name says all that a page must know of it, so that rendering needs no query."""

from typing import NamedTuple

# Each image is stored once for each place, within these many pixels: twice what a page shows.
PLACES = {"logo": (480, 128), "cover": (2000, 2000), "picture": (1216, 1600), "option": (400, 400)}
THEME_PLACES = ("logo", "cover")  # Each is also the name of a setting.
NAME = r"[0-9a-f]{24}-[1-9][0-9]{0,5}x[1-9][0-9]{0,5}-(?:dark|light|solid)"
IMAGE = {"pattern": f"^{NAME}$", "examples": [f"{'0' * 24}-640x480-solid"]}  # the schema of a name


class Picture(NamedTuple):
    size: tuple[int, int]
    ink: str
    files: dict[str, bytes]  # by place


class ImageName(NamedTuple):
    secret: str
    width: int
    height: int
    ink: str  # "dark" or "light" for what is drawn on a transparent ground, and otherwise "solid".

    @classmethod
    def parse(cls, name: str) -> "ImageName":
        secret, size, ink = name.split("-")
        width, height = size.split("x")
        return cls(secret, int(width), int(height), ink)

    def __str__(self) -> str:
        return f"{self.secret}-{self.width}x{self.height}-{self.ink}"


def fitted(size: tuple[int, int], box: tuple[int, int]) -> tuple[int, int]:
    """The size scaled down, never up, to fit the box."""
    scale = min(1, box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
