"""From a text file's bytes to its text."""

import chardet

from formagent.documents import refusals

# A few words are too little to tell all the world's encodings apart.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030", "big5", "cp1252"]


def decode(content: bytes) -> str:
    encoding = chardet.detect(content, include_encodings=ENCODINGS, compat_names=False)["encoding"]
    if encoding is None:
        raise refusals.unsupported()
    text = content.decode(encoding, errors="replace").strip("\ufeff\x1a")
    return text.replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
