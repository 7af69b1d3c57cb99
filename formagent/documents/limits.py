"""How much of a document is read."""

MAX_FILE_MB = 7  # leaves room within the limit on any request's body
MAX_UNPACKED_MB = 30  # DOCX and XLSX are ZIP archives
MEMORY_MB = 250  # to read one file
MAX_PAGES = 50
MAX_SCANNED_PAGES = 2  # More would be too small to read in one picture.
MAX_PAGE_OBJECTS = 20_000  # the letters of one PDF page, and likewise its lines and shapes
ROWS_READ = 2_000  # of a sheet: a list of questions passes the limit on characters sooner
MAX_COLUMNS = 200
MAX_CHARACTERS = 20_000
DAYS_KEPT = 7
