"""How much of a document is read."""

MAX_FILE_MB = 7  # leaves room within the limit on any request's body
MAX_UNPACKED_MB = 30  # DOCX and XLSX are ZIP archives
MAX_PAGES = 50
MAX_ROWS = 2_000
MAX_COLUMNS = 200
MAX_CHARACTERS = 20_000
DAYS_KEPT = 7
