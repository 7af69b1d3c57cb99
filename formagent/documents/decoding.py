"""Finds out how a text file is encoded."""

import codecs
from contextlib import suppress

from formagent.documents import refusals

SAMPLE = 2_000  # characters
# In each of these encodings, the byte pairs up to this one are punctuation and the everyday characters.
_LAST_EVERYDAY = {"gb18030": ("gb2312", b"\xd7\xf9"), "cp950": ("cp950", b"\xc6\x7e")}


def decode(content: bytes) -> str:
    text = content.decode(_encoding(content), errors="replace").lstrip("\ufeff").rstrip("\0\x1a")
    if _is_full_of_zeros(text.encode()):
        raise refusals.unsupported()
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if _is_full_of_zeros(content):
        return "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    with suppress(UnicodeDecodeError):
        content.decode("utf-8")
        return "utf-8"
    as_utf8 = _beyond_ascii(content, "utf-8")
    if as_utf8.count("\ufffd") < len(as_utf8) / 4:
        return "utf-8"
    # The same bytes are often valid in both GBK and Big5, but read wrongly they give rare characters.
    share, encoding = max((_everyday_share(content, encoding), encoding) for encoding in _LAST_EVERYDAY)
    return encoding if share > 0.6 else "cp1252"


def _is_full_of_zeros(content: bytes) -> bool:
    """As UTF-16 and binary files are. Some exports leave a stray one in ordinary text."""
    return content.rstrip(b"\0").count(0) > max(1, len(content) / 30)


def _beyond_ascii(content: bytes, encoding: str) -> list[str]:
    return [character for character in content.decode(encoding, "replace")[:SAMPLE] if not character.isascii()]


def _everyday_share(content: bytes, encoding: str) -> float:
    core, last = _LAST_EVERYDAY[encoding]
    characters = _beyond_ascii(content, encoding)
    everyday = sum(b"\xa1" <= character.encode(core, "ignore") <= last for character in characters)
    return everyday / (len(characters) or 1)
