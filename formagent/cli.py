"""The `formagent` command, which is also `python manage.py`."""

import argparse
import ctypes
import io
import os
import platform
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

SETTINGS_MODULE = "formagent.settings"
M_ARENA_MAX = -8  # from malloc.h
OVERVIEW = """Usage: formagent COMMAND [--help]

  serve                 Start the server
  ask "TEXT"            Make one request from the terminal
  token NAME            Print a new token for the REST API
  mcp                   Offer the agent's tools to an MCP client
  tools                 Print and audit the tools' contracts
  checkmodel            Try sample requests on the model
  backup [DIRECTORY]    Write the database, uploads and key to one file
  restore FILE          Unpack a backup into an empty data directory
  resetlink NAME        Print a link for choosing a new password
  changepassword NAME   Set a new password here

`formagent help` lists Django's commands too."""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS_MODULE
    # Idle threads of NumPy's matrix library would spin, and take the processor from respondents.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _write_utf8()
    if sys.argv[1:] in ([], ["--help"], ["-h"]):
        print(OVERVIEW)
        return
    if sys.argv[1:2] == ["serve"]:
        _export_address(sys.argv[2:])
        _use_one_heap()
    try:
        # Django would hold back a bad setting's error and show it later inside a traceback.
        import_module(SETTINGS_MODULE)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(sys.argv)


def _write_utf8() -> None:
    """Redirected output on Windows defaults to a code page that cannot hold Chinese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)


def _use_one_heap() -> None:
    """glibc gives threads heaps of their own, and each keeps the most that it ever held, so memory would creep up."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _export_address(arguments: list[str]) -> None:
    """Links and allowed hosts follow --host and --port, and Django loads its settings before a command's options."""
    parser = argparse.ArgumentParser(prog="formagent serve", add_help=False)
    parser.add_argument("--host", dest="FORMAGENT_HOST")
    parser.add_argument("--port", dest="FORMAGENT_PORT")
    address, _others = parser.parse_known_args(arguments)
    os.environ.update({name: value for name, value in vars(address).items() if value})
