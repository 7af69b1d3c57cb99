"""From an uploaded file to small WebP images that hold nothing but pixels. Importing this loads Pillow."""

from contextlib import suppress
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps, ImageStat

from forms_backend.errors import InvalidImage
from forms_backend.limits import MAX_IMAGE_MEGAPIXELS, MAX_JPEG_MEGAPIXELS
from forms_backend.themes.formats import TAKEN, format_of
from forms_backend.themes.names import PLACES, Picture, fitted

Image.MAX_IMAGE_PIXELS = None  # `_decode` applies this project's limits, and says what they are.
LARGEST = PLACES["cover"]
MID_GREY = 150


def read(content: bytes) -> Picture:
    """Goes by the content, whatever the file is called. Raises `InvalidImage`."""
    kind = format_of(content)
    if kind not in TAKEN:
        raise _not_taken(kind)
    try:
        image = _decode(content, kind)
        return Picture(image.size, _ink(image), {place: _encode(image, box) for place, box in PLACES.items()})
    except (InvalidImage, MemoryError):
        raise
    except Exception as error:  # Pillow raises errors of every kind on a damaged file.
        hint = _("Save it again, or choose another.")
        raise InvalidImage(_("This image is damaged or incomplete."), code="broken_image", hint=hint) from error


def _not_taken(kind: str | None) -> InvalidImage:
    hint = _("Use a PNG, JPEG, WebP or GIF. A screenshot of the picture will do.")
    if kind is None:
        return InvalidImage(_("This file is not an image that can be used."), code="unsupported_image", hint=hint)
    return InvalidImage(_("%(kind)s images cannot be used.") % {"kind": kind}, code="unsupported_image", hint=hint)


def _decode(content: bytes, kind: str) -> Image.Image:
    """Upright, in sRGB with an alpha channel, and no larger than any place needs. Of an animation, the first frame."""
    image: Image.Image = Image.open(BytesIO(content), formats=[kind])
    most = MAX_JPEG_MEGAPIXELS if kind == "JPEG" else MAX_IMAGE_MEGAPIXELS
    if image.width * image.height > most * 1_000_000:
        cause = _("This image is %(width)d × %(height)d pixels, which is more than %(most)d megapixels.")
        facts = {"width": image.width, "height": image.height, "most": most}
        raise InvalidImage(cause % facts, code="too_many_pixels", hint=_("Scale it down and try again."))
    image.draft(None, fitted(image.size, LARGEST))  # A JPEG can be decoded at a fraction of its size.
    image.load()
    profile = image.info.get("icc_profile")
    with suppress(Exception):  # Damaged metadata is no reason to refuse the pixels.
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        image = image.point(lambda level: level / 257).convert("L")
    # Each conversion is a copy, so the large image gets none that can wait.
    if image.mode != "RGBA" and (image.has_transparency_data or image.mode not in ("CMYK", "RGB", "L")):
        image = image.convert("RGBA")
    image = image.resize(fitted(image.size, LARGEST), Image.Resampling.LANCZOS, reducing_gap=2)
    if image.mode != "CMYK":
        image = image.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGB" if image.mode == "CMYK" else "RGBA"
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert("RGBA")


def _ink(image: Image.Image) -> str:
    alpha = image.getchannel("A")
    if not alpha.getbbox():
        hint = _("Save it again, or choose another.")
        raise InvalidImage(_("This image is completely transparent."), code="blank_image", hint=hint)
    if ImageStat.Stat(alpha).mean[0] > 250:
        return "solid"
    return "light" if ImageStat.Stat(image.convert("L"), alpha).mean[0] > MID_GREY else "dark"


def _encode(image: Image.Image, box: tuple[int, int]) -> bytes:
    scaled = image.resize(fitted(image.size, box), Image.Resampling.LANCZOS)
    scaled.info.clear()
    file = BytesIO()
    scaled.save(file, "WEBP", quality=92 if box == PLACES["logo"] else 75)
    return file.getvalue()
