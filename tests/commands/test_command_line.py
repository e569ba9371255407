import os
import subprocess
import sys
from pathlib import Path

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


def test_piped_output_is_utf8_whatever_the_code_page(tmp_path):
    folder = write_deck(tmp_path / "5 Ω → año", [choice(1, question="漢")])
    result = process("-m", "deckc", "validate", "--deck", folder, PYTHONIOENCODING="cp1252")
    # A slow machine reports its progress on standard error.
    assert (result.returncode, b"fault of its own" in result.stderr) == (1, False)
    assert "5 Ω → año" in result.stdout.decode("utf-8")


@pytest.mark.parametrize("dev_mode", ["", "1"])
def test_a_fault_of_its_own_has_a_traceback_only_for_developers(dev_mode):
    broken = "from deckc.commands import group; group.deckc = lambda **_: [][0]; group.main()"
    result = process("-c", broken, PYTHONDEVMODE=dev_mode)
    said = result.stderr.decode()
    assert result.returncode == 1 and "IndexError: list index out of range" in said
    assert ("Traceback" in said, "Please report it" in said) == (bool(dev_mode), not dev_mode)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("argument", ["--help", "strings"])
def test_a_full_standard_output(argument):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "deckc", argument]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (
        2,
        "Error: The disk is full. Free some space and try again.\n",
    )


@pytest.mark.parametrize("inside", ["", "below"])
@pytest.mark.parametrize(
    "command",
    [
        "print --deck deck --only cards --out",
        "export --deck deck --to csv --out",
        "export --deck deck --to png --out",
        "import deck/cards/bank.csv --to",
        "calibrate --out",
        "init",
    ],
)
def test_a_loop_of_links_is_a_plain_error(tmp_path, monkeypatch, command, inside):
    monkeypatch.chdir(tmp_path)
    bank = "category,question,answer\nred,Why?,So"
    write_deck(tmp_path / "deck", [choice(1)], files={"cards/bank.csv": bank})
    Path("loop").symlink_to("loop")
    result = run(*command.split(), Path("loop", inside))
    assert (result.exit_code, "round in a circle" in result.stderr) == (2, True)


def test_shell_completion():
    words = {"COMP_WORDS": "deckc print --layout poker-", "COMP_CWORD": "3"}
    assert b"poker-tight" in process("-m", "deckc", _DECKC_COMPLETE="bash_complete", **words).stdout


def test_printing_plain_cards_loads_only_what_they_need(tmp_path):
    deck = write_deck(tmp_path / "deck", [choice(n) for n in range(2)])
    flags = ["print", "--only", "cards", "--deck", deck, "--out", tmp_path / "kit"]
    done = process("-X", "importtime", "-m", "deckc", *flags)
    assert done.returncode == 0
    unneeded = ("jsonschema", "openpyxl", "deckc.latex", "artwork.board", "figures.circuit")
    assert [name for name in unneeded if name in done.stderr.decode()] == []
