"""Runs the real commands as a user would: in a process of their own, on loopback."""

import atexit
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

from tests import postgres

MANAGE = [sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py")]
OWNER = "owner"
PASSWORD = "plum-kettle-river"
PATIENCE = 120

_until_exit = ExitStack()
atexit.register(_until_exit.close)


def free_port():
    """It stays bound, so that the system gives it to nobody else, but a server that asks for it can listen on it."""
    holder = _until_exit.enter_context(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform != "linux":  # Elsewhere, two sockets cannot share an address.
        holder.close()
    return port


def run_command(data_dir, *arguments, program=MANAGE, **env):
    env = {**os.environ, "FORMAGENT_DATA_DIR": str(data_dir), **env}
    return subprocess.run([*program, *arguments], env=env, capture_output=True, encoding="utf-8", timeout=PATIENCE)


def _migrate(**env):
    data_dir = Path(_until_exit.enter_context(TemporaryDirectory(prefix="formagent-migrated-")))
    result = run_command(data_dir, "shell", "-c", "from formagent.management.database import prepare; prepare()", **env)
    assert result.returncode == 0, result.stderr
    return data_dir


@cache
def _migrated_sqlite():
    """Migrating is most of a first start's work, so it is done once and the empty database is copied."""
    return _migrate() / "formagent.sqlite3"


@cache
def _migrated_postgres():
    url = _until_exit.enter_context(postgres.new_database())
    _migrate(DATABASE_URL=url)
    return url


class Server:
    """To have it make its own database, name FORMAGENT_DATA_DIR. A program other than manage.py always does."""

    def __init__(self, directory, env, program, options=()):
        self.program = program
        self.options = options
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = directory / "data"
        self.env = {name: value.replace("{port}", str(self.port)) for name, value in env.items()}
        self._log = directory / "console.txt"
        self._cleanup = ExitStack()

    def __enter__(self):
        if postgres.URL and "DATABASE_URL" not in self.env:
            migrated = _migrated_postgres() if self.program == MANAGE else None
            self.env["DATABASE_URL"] = self._cleanup.enter_context(postgres.new_database(migrated))
        has_own_data = self.env.keys() & {"DATABASE_URL", "FORMAGENT_DATA_DIR"} or self.data_dir.exists()
        if self.program == MANAGE and not has_own_data:
            self.data_dir.mkdir(mode=0o700)
            shutil.copy(_migrated_sqlite(), self.data_dir)
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        self._cleanup.close()
        print(self.console)  # pytest shows this beside a failure.

    @property
    def console(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def one_time_code(self):
        return re.search(r"One-time code.*: (\S+)", self.console)[1]

    def start(self):
        env = {**os.environ, "FORMAGENT_DATA_DIR": str(self.data_dir), **self.env}
        with self._log.open("ab") as log:
            command = [*self.program, "serve", "--port", str(self.port), *self.options]
            self.process = subprocess.Popen(command, env=env, cwd=self.data_dir.parent, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.console}")
            time.sleep(0.05)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def run(self, *arguments):
        env = {"FORMAGENT_PORT": str(self.port), **self.env}
        return run_command(self.data_dir, *arguments, program=self.program, **env)

    def token(self, name=OWNER):
        result = self.run("token", name)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def client(self, **options):
        return httpx2.Client(base_url=self.url, trust_env=False, timeout=PATIENCE, **options)

    def _answers(self):
        try:
            socket.create_connection(("127.0.0.1", self.port)).close()
            with self.client() as client:
                return client.get("/healthz").status_code == 200
        except (OSError, httpx2.TransportError):
            return False
