"""What a file question's `accept` can name. A file's kind is told by its extension."""

from collections.abc import Iterable

from django.utils.translation import gettext_lazy

KINDS = {
    "image": (gettext_lazy("Images"), "jpg jpeg png gif webp heic heif avif bmp tif tiff"),
    "document": (gettext_lazy("Documents"), "pdf doc docx odt rtf txt md pages wps"),
    "spreadsheet": (gettext_lazy("Spreadsheets"), "xls xlsx ods csv numbers et"),
    "presentation": (gettext_lazy("Presentations"), "ppt pptx odp key dps"),
    "audio": (gettext_lazy("Audio"), "mp3 m4a wav aac ogg opus flac amr"),
    "video": (gettext_lazy("Video"), "mp4 mov m4v webm avi mkv"),
    "archive": (gettext_lazy("Archives"), "zip 7z rar tar gz"),
    "word": ("Word", "doc docx"),
    "excel": ("Excel", "xls xlsx"),
    "powerpoint": ("PowerPoint", "ppt pptx"),
}
# One format under two extensions.
_SAME = {"jpg": "jpg jpeg", "jpeg": "jpg jpeg", "tif": "tif tiff", "tiff": "tif tiff"}


def extensions_of(accept: Iterable[str]) -> list[str]:
    """In lower case, each with its dot."""
    groups = (KINDS[name][1] if name in KINDS else _SAME.get(name, name) for name in map(_plain, accept))
    return list(dict.fromkeys(f".{extension}" for group in groups for extension in group.split()))


def in_words(accept: Iterable[str]) -> str:
    words = (str(KINDS[name][0]) if name in KINDS else name.upper() for name in map(_plain, accept))
    return ", ".join(dict.fromkeys(words))


def _plain(name: str) -> str:
    name = name.lower().removeprefix(".")
    return singular if (singular := name.removesuffix("s")) in KINDS else name
