"""A scanned PDF as one picture, for a model that takes images."""

from io import BytesIO

import pypdfium2
from PIL import Image

from formagent.documents import refusals
from formagent.documents.limits import MAX_SCANNED_PAGES

HEIGHT = 2_000  # pixels


def read(name: str, content: bytes) -> bytes:
    """Its pages stand side by side."""
    with pypdfium2.PdfDocument(content) as document:
        if not 0 < len(document) <= MAX_SCANNED_PAGES:
            raise refusals.long_scan()
        pages = [page.render(scale=HEIGHT / max(page.get_size())).to_pil() for page in document]
    sheet = Image.new("RGB", (sum(page.width for page in pages), max(page.height for page in pages)), "white")
    for place, page in enumerate(pages):
        sheet.paste(page, (sum(before.width for before in pages[:place]), 0))
    sheet.save(file := BytesIO(), "JPEG", quality=90)
    return file.getvalue()
