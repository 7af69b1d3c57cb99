import random
from io import BytesIO

import pytest
from PIL import Image, ImageCms, ImageDraw

from forms_backend.errors import InvalidImage
from forms_backend.themes import pictures
from tests.forms_backend.themes.samples import saved

RED = Image.new("RGB", (40, 20), (200, 30, 30))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def shown(content, place="cover"):
    return Image.open(BytesIO(pictures.read(content).files[place]))


def wordmark(ink):
    image = Image.new("RGBA", (120, 40))
    ImageDraw.Draw(image).rectangle((20, 10, 100, 30), fill=ink)
    return image


SAVED_AS = {
    "png": saved(RED),
    "palette png": saved(RED.quantize()),
    "png with a profile": saved(RED, icc_profile=SRGB),
    "jpeg": saved(RED, "JPEG"),
    "progressive jpeg": saved(RED, "JPEG", progressive=True),
    "cmyk jpeg": saved(RED.convert("CMYK"), "JPEG"),
    "jpeg with a damaged profile": saved(RED, "JPEG", icc_profile=b"nonsense"),
    "jpeg with damaged exif": saved(RED, "JPEG", exif=b"Exif\0\0nonsense"),
    "jpeg with a video after it": saved(RED, "JPEG") + b"\0\0\0\x18ftypmp42",
    "jpeg with a depth map": saved(RED, "MPO", save_all=True, append_images=[RED.convert("L")]),
    "webp": saved(RED, "WEBP"),
    "animated gif": saved(RED, "GIF", save_all=True, append_images=[Image.new("RGB", RED.size, "blue")]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_an_image_keeps_its_size_and_colour_however_it_was_saved(way):
    image = shown(SAVED_AS[way])
    assert (image.format, image.size, image.n_frames) == ("WEBP", RED.size, 1)
    assert image.convert("RGB").getpixel((20, 10)) == pytest.approx((200, 30, 30), abs=8)


def test_sixteen_bits_of_grey_stay_grey():
    assert shown(saved(Image.new("I;16", (8, 8), 0x8000))).convert("L").getpixel((4, 4)) == pytest.approx(128, abs=3)


def test_a_phones_photo_is_turned_upright_scaled_down_and_loses_its_metadata():
    photo, exif = Image.new("RGB", (4800, 3600), "white"), Image.Exif()
    photo.paste("black", (0, 0, 2400, 3600))
    exif.update({0x0112: 6, 0x010F: "Phone maker"})  # on its side: the left is the top
    picture = pictures.read(saved(photo, "JPEG", exif=exif, icc_profile=SRGB, comment="At home"))
    cover, logo = (Image.open(BytesIO(picture.files[place])) for place in ("cover", "logo"))
    assert (cover.size, logo.size) == ((1500, 2000), (96, 128))
    assert [cover.convert("L").getpixel((1400, y)) > 128 for y in (100, 1900)] == [False, True]
    assert not cover.info.keys() & {"exif", "icc_profile", "xmp", "comment"}
    assert b"Phone maker" not in picture.files["cover"]


@pytest.mark.parametrize(
    ("content", "ink"),
    [
        (saved(wordmark("navy")), "dark"),
        (saved(wordmark("white")), "light"),
        (saved(wordmark("black"), "GIF"), "dark"),
        (saved(RED.convert("RGBA")), "solid"),
    ],
    ids=["navy", "white", "gif", "opaque"],
)
def test_transparency_is_kept_and_the_ink_is_told(content, ink):
    corner = shown(content, "logo").convert("RGBA").getpixel((0, 0))
    assert (pictures.read(content).ink, corner[3]) == (ink, 255 if ink == "solid" else 0)


REFUSALS = {
    "SVG": b'<?xml version="1.0"?>\n<!-- drawn by hand -->\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0",
    "TIFF": saved(RED, "TIFF"),
    "BMP": saved(RED, "BMP"),
    "not an image": b"%PDF-1.4",
    "damaged": saved(Image.radial_gradient("L"))[:400],
    "transparent": saved(Image.new("RGBA", (5, 5))),
    "6000 × 6000 pixels": saved(Image.new("1", (6000, 6000))),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(InvalidImage, match=cause) as refusal:
        pictures.read(REFUSALS[cause])
    assert refusal.value.hint


def test_a_file_with_changed_bytes_is_read_or_refused_and_never_crashes():
    chance, outcomes = random.Random(7), set()
    for content in list(SAVED_AS.values()) * 15:
        damaged = bytearray(content)
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        try:
            outcomes.add(pictures.read(bytes(damaged)).ink)
        except InvalidImage as refusal:
            outcomes.add(refusal.code)
    assert {"solid", "broken_image"} <= outcomes
