import os
import subprocess
import sys

import pytest

from deckc.commands import COMMANDS
from tests.support import choice, run, write_deck


def process(*args, **env):
    return subprocess.run([sys.executable, *args], env={**os.environ, **env}, capture_output=True)


def test_help_imports_no_heavy_library():
    imports = process("-X", "importtime", "-m", "deckc", "--help").stderr.decode()
    assert "click" in imports
    assert [
        name for name in ("reportlab", "jsonschema", "openpyxl", "ruamel", "PIL") if name in imports
    ] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_the_help_that_the_list_gives(name):
    assert COMMANDS[name].rstrip(".") in " ".join(run(name, "--help").stdout.split())


def test_a_mistyped_command():
    assert "did you mean `validate`?" in run("validat").stderr


def test_a_console_that_is_not_utf8(tmp_path):
    folder = write_deck(tmp_path / "año 7", [choice(1, question="漢")])
    result = process("-m", "deckc", "validate", "--deck", folder, PYTHONIOENCODING="cp437")
    # A slow machine reports its progress on standard error.
    assert (result.returncode, b"Traceback" in result.stderr) == (1, False)
    assert "U+6F22" in result.stdout.decode("cp437")


def test_shell_completion():
    words = {"COMP_WORDS": "deckc print --layout poker-", "COMP_CWORD": "3"}
    assert b"poker-tight" in process("-m", "deckc", _DECKC_COMPLETE="bash_complete", **words).stdout
