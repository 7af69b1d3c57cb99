import os
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import get_commands

from tests.servers import free_port, run_command


@pytest.mark.sqlite
def test_tokens_asked_for_at_once_on_a_new_machine_all_work(start_server, tmp_path):
    data_dir = tmp_path / "新的 目录"
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda name: run_command(data_dir, "token", name), ["ann", "ann", "老师"]))
    assert [(result.stderr, len(result.stdout.splitlines())) for result in results] == [("", 1)] * 3
    if os.name == "posix":
        assert [path.stat().st_mode & 0o077 for path in (data_dir, data_dir / "secret_key")] == [0, 0]

    server = start_server(FORMAGENT_DATA_DIR=str(data_dir))
    for result in results:
        with server.client(headers={"Authorization": f"Bearer {result.stdout.strip()}"}) as client:
            assert client.post("/api/v1/conversations").status_code == 201
    assert f"running at {server.url}" in server.console
    assert f"Data directory: {data_dir}" in server.console
    assert "One-time code" in server.console


def assert_plain_refusal(result, words):
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("arguments", "env", "words"),
    [
        (["serve", "--workers", "0"], {}, "1 or more"),
        (["serve", "--workers", "2"], {}, "needs REDIS_URL"),
        (["serve", "--workers", "2"], {"REDIS_URL": "redis://127.0.0.1:1"}, "needs PostgreSQL"),
        (["serve", "--port", "eighty"], {}, "from 1 to 65535"),
        (["serve"], {"FORMAGENT_MODEL_TIMEOUT": "2m"}, "FORMAGENT_MODEL_TIMEOUT"),
        (["serve"], {"FORMAGENT_RUN_SECONDS": "5m"}, "FORMAGENT_RUN_SECONDS"),
        (["serve"], {"FORMAGENT_RATE_LIMITS": "enabled"}, "on or off"),
        (["serve"], {"FORMAGENT_PUBLIC_URL": "forms.test"}, "FORMAGENT_PUBLIC_URL"),
        (["serve"], {"FORMAGENT_PLANNER": "nowhere.Planner"}, "FORMAGENT_PLANNER cannot be loaded"),
        (["ask", "A form"], {"FORMAGENT_TOOLS": "nowhere.py"}, "nowhere.py cannot be loaded"),
    ],
)
def test_a_bad_option_gets_one_plain_line(tmp_path, arguments, env, words):
    assert_plain_refusal(run_command(tmp_path, *arguments, FORMAGENT_PORT=str(free_port()), **env), words)


@pytest.mark.parametrize(("value", "is_on"), [("", True), ("OFF", False)])
def test_a_blank_setting_leaves_the_rate_limits_on(tmp_path, value, is_on):
    assert f"RATE_LIMITS = {is_on}" in run_command(tmp_path, "diffsettings", FORMAGENT_RATE_LIMITS=value).stdout


def test_a_taken_port_gets_one_plain_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_plain_refusal(run_command(tmp_path, "serve", f"--port={port}"), f"Port {port} is already in use")


def test_an_unusable_data_directory_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    assert_plain_refusal(run_command(tmp_path / "file", "token", "ann"), "FORMAGENT_DATA_DIR")


def test_a_damaged_database_gets_one_plain_line(tmp_path):
    (tmp_path / "formagent.sqlite3").write_bytes(b"not a database" * 100)
    assert_plain_refusal(run_command(tmp_path, "token", "ann"), "Cannot use the database")


def test_the_overview_names_real_commands_and_none_that_wipes_data(tmp_path):
    lines = run_command(tmp_path, "--help").stdout.splitlines()
    named = {line.split()[0] for line in lines if line.startswith("  ")}
    assert {"serve", "backup"} <= named <= set(get_commands()) - {"flush"}
