from formagent.documents.decoding import decode
from formagent.documents.readers import delimited, markup


def read(content: bytes) -> list[str]:
    text = decode(content)
    lines = markup.lines_of(text) or text.splitlines()
    # Excel saves a sheet as "Text" with tabs, the same number in every row.
    tabs = {line.count("\t") for line in lines if line.strip()}
    return delimited.read(content) if len(tabs) == 1 and min(tabs) > 1 else lines
