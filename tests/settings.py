"""The real settings, cut off from the developer's own data, address and model."""

import atexit
import os
import shutil
import tempfile

from formagent.config import backends

for name in list(os.environ):
    if name.startswith(("FORMAGENT_", "OPENAI_", "EMAIL_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[name]
os.environ["FORMAGENT_DATA_DIR"] = tempfile.mkdtemp(prefix="formagent-tests-")
os.environ["FORMAGENT_RATE_LIMITS"] = "off"  # The servers that tests start inherit it.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each process that a test starts compiles the project again.
atexit.register(shutil.rmtree, os.environ["FORMAGENT_DATA_DIR"], ignore_errors=True)

from formagent.settings import *  # noqa: E402, F403
from formagent.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, because agent runs use threads, and threads cannot wait their turn on a database in memory.
DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
if url := os.environ.get("TEST_DATABASE_URL"):
    DATABASES["default"] = backends.postgresql(url)
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
SERVESTATIC_AUTOREFRESH = True  # Or each test client would first list every static file.
