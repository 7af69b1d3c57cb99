"""Tells an image's format from its first bytes."""

import re

TAKEN = ("PNG", "JPEG", "WebP", "GIF")
TELLING_BYTES = 1024
_BEGINNINGS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(he[iv]|m[is]f1)",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0\0\0\0",
    "ICO": rb"\0\0\x01\0",
    "PSD": rb"8BPS",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]",
}


def format_of(content: bytes) -> str | None:
    return next(
        (kind for kind, start in _BEGINNINGS.items() if re.match(start, content[:TELLING_BYTES], re.DOTALL)), None
    )
