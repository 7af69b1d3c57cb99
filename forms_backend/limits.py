"""Every limit of the forms backend. Lengths count characters."""

# A definition, or a list of edits, as a whole. These are checked before anything recursive sees it.
MAX_DEPTH = 32
MAX_VALUES = 80_000
MAX_CHARACTERS = 2_000_000

MAX_ELEMENTS = 1_000
MAX_OPTIONS = 1_000
MAX_DEPENDENT_OPTIONS = 6_000  # of a list that offers only those under an earlier answer
MAX_RANKED = 30  # every place lists every option
MAX_MATRIX_ROWS = 100
MAX_MATRIX_COLUMNS = 20
MAX_ROWS = 200  # of a repeating group
USUAL_ROWS = 50  # for one that states no maximum
MAX_IN_A_ROW = 40  # questions
MAX_SCALE = 100
MAX_PATTERNS = 200  # different ones in a form; each costs time to compile and memory to keep
MAX_OPERATIONS = 2_000
MAX_RULE_DEPTH = 10  # of one condition or formula
MAX_RULE_PARTS = 500
MAX_DECIMALS = 6  # of a calculated answer
MAX_SEATS = 1_000_000_000
MAX_UNIQUE_TOGETHER = 20
MAX_POINTS = 1_000  # of one question
MAX_MINUTES = 1_440  # of a time limit
MAX_STATUSES = 20
MAX_STATUS_LENGTH = 60
MAX_TRANSLATIONS = 50  # languages of one form, beside its own

MAX_NAME_LENGTH = 200
MAX_KEY_LENGTH = 64
MAX_LABEL_LENGTH = 1_000
MAX_OPTION_LENGTH = 500
MAX_PROSE_LENGTH = 10_000  # a description, a paragraph or a help text
MAX_PATTERN_LENGTH = 1_000
MAX_PATTERN_MEMORY = 2 << 20  # bytes, for one compiled pattern

# Answers
MAX_LINE_LENGTH = 2_000
MAX_TEXT_LENGTH = 30_000  # fits one spreadsheet cell
MAX_EMAIL_LENGTH = 254
MAX_PASSWORD_LENGTH = 256
MAX_DRAWING_LENGTH = 16_000  # some 2,000 points of a signature
MAX_DIGITS = 15  # what a JSON number and a spreadsheet hold exactly

# A request's body
SMALL_BODY_BYTES = 64 * 1024  # anyone may send this much, and it waits in no queue
MAX_VALUE_BYTES = 512 * 1024  # one urlencoded value; the longest answer takes 12 bytes a character
SPARE_CHARACTERS = 100_000  # beyond what a form holds, so that an answer that is too long comes back with its error

MAX_REPORTED_PROBLEMS = 20  # in one refusal of a definition

# Notifications
MAX_WEBHOOKS = 10  # of one form
MAX_RECEIPTS_A_DAY = 10  # from one form to one address
MAX_RECIPIENTS = 5_000  # of one message to respondents

# Who may answer
MAX_ROSTER = 5_000
MAX_CODE_LENGTH = 100
FEWEST_ANONYMOUS = 5  # that a filter or a group may leave

# Filters
MAX_SEARCH_LENGTH = 200
MAX_FILTER_PARTS = 100

# Uploads
MEGABYTE = 1024 * 1024
MAX_UPLOAD_MB = 100  # all the files of one send together, and so also any one of them
MAX_FILES = 20  # for one question
MAX_KEPT_UNSENT_MB = 250  # of one form: the files of refused sends, kept for the next try
MAX_UNSENT_MB = 1_000  # the same, with those of sends that are being stored
RESERVE_MB = 500  # of the disk, which files may not use

READING_SECONDS = 10  # of processor time, for one document or image

# Logos and cover images
IMAGE_MEMORY_MB = 400
MAX_IMAGE_MB = 25
MAX_IMAGE_MEGAPIXELS = 30
MAX_JPEG_MEGAPIXELS = 120  # a phone's photo, which can be decoded at a fraction of its size
