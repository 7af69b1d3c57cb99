"""Office saves the same document in several dresses, of which the libraries know one."""

import re
from io import BytesIO
from zipfile import ZipFile

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_WORD_MAIN_PART = re.compile(
    rb"application/vnd\.(ms-word|openxmlformats-officedocument\.wordprocessingml)[\w.]+main\+xml"
)
_DOCX = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"


def ordinary(content: bytes) -> BytesIO:
    """A template, a file with macros or a Strict one, as a plain DOCX or XLSX. Pictures and macros are left empty."""
    result = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(result, "w") as target:
        for name in dict.fromkeys(source.namelist()):
            part = source.read(name) if name.lower().endswith((".xml", ".rels")) else b""
            if name == "[Content_Types].xml":
                part = _WORD_MAIN_PART.sub(_DOCX, part)
            elif name == "xl/styles.xml":  # openpyxl refuses some fonts that other programs write.
                part = re.sub(rb"<family [^>]*/>", b"", part)
            target.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", part))
    return result
