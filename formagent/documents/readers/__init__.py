"""One module per format. Each has `read(content: bytes) -> list[str]`, which gives the document's lines."""
