import json
import os
import signal
import socket
import sys

import pytest

from tests.preview.support import PATIENCE, ask, running
from tests.support import run

posix = pytest.mark.skipif(sys.platform == "win32", reason="It needs POSIX signals.")


@posix
def test_it_says_where_it_is_takes_print_flags_and_ends_on_ctrl_c(folder):
    # BROWSER names the program that is to open the page.
    options = {
        "env": {**os.environ, "BROWSER": "echo opened %s"},
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    with running(folder, "--layout", "tarot", "--paper", "a4", **options) as (process, url):
        assert process.stdout.readline() == f"opened {url}\n"
        state = json.loads(ask(url, "/state")[2])
        assert (state["layouts"]["own"], state["sheet"]["paper"]) == ("tarot", "A4")
        assert ask(url, f"/pictures/{state['cards'][0]['picture']}-large-0.png")[0] == 200
        os.killpg(process.pid, signal.SIGINT)
        _, said = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert said == f"Showing {folder}, and following every save. Ctrl-C stops.\n"


@posix
def test_no_process_outlives_a_preview_that_is_killed(folder):
    environment = {**os.environ, "BROWSER": "echo opened %s"}
    with running(folder, "--no-open", env=environment) as (process, url):
        assert ask(url, "/state")[0] == 200
        process.kill()
        # The pipes close only when the second process, which shares one, has gone too.
        out, said = process.communicate(timeout=PATIENCE)
    assert out == "" and "Traceback" not in said and "fault of its own" not in said


def test_a_port_in_use_is_a_clear_error(folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("preview", "--deck", folder, "--port", port, "--no-open")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"Port {port} is in use" in result.stderr and "--port 0" in result.stderr


@pytest.mark.parametrize("flags", [("--port", "70000"), ("--layout", "pocker"), ("--deck", "none")])
def test_wrong_flags_start_nothing(folder, flags):
    result = run("preview", "--deck", folder, "--port", 0, "--no-open", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
