"""A kit under faults: the earlier one stays whole, and the message is clear."""

import errno
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from deckc.kit.output_folder import UNFINISHED
from tests.support import choice, print_kit, run, write_deck

KILLED = """
import os, sys
from deckc.commands import main
calls = iter(range(int(sys.argv.pop(1))))
os.fsync = lambda handle: next(calls, None) is None and os._exit(9)
main()
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def again(tmp_path):
    """The arguments that print a revised deck over an earlier kit."""
    kit = print_kit(tmp_path, [choice(1)])
    return ["print", "--deck", write_deck(tmp_path / "deck", [choice(2)]), "--out", kit]


def failing(real, number, after):
    calls = iter(range(after + 1))

    def fake(*args):
        if next(calls, None) == after:
            raise OSError(number, os.strerror(number))
        return real(*args)

    return fake


@pytest.mark.parametrize(
    ("owner", "name", "number", "after", "words"),
    [
        (os, "fsync", errno.ENOSPC, 3, "The disk is full"),
        (os, "fsync", errno.EROFS, 2, "read-only"),
        (Path, "replace", errno.EACCES, 4, "open in another program"),
    ],
    ids=["full disk", "read-only", "held open"],
)
def test_a_failed_write_leaves_the_earlier_kit(
    again, monkeypatch, owner, name, number, after, words
):
    kit, before = again[-1], contents(again[-1])
    monkeypatch.setattr(owner, name, failing(getattr(owner, name), number, after))
    result = run(*again)
    assert (result.exit_code, words in result.stderr, ".pdf" in result.stderr) == (2, True, True)
    assert contents(kit) == before
    assert len(list(kit.iterdir())) == len(before)


def test_a_killed_run_leaves_the_earlier_kit_and_the_next_run_tidies_up(again):
    kit, before = again[-1], contents(again[-1])
    assert (
        subprocess.run([sys.executable, "-c", KILLED, "4", *again], capture_output=True).returncode
        == 9
    )
    assert contents(kit) == before
    assert run(*again).exit_code == 0
    assert sorted(path.name for path in kit.iterdir()) == sorted(before)


def test_two_runs_into_one_folder_leave_one_whole_kit(tmp_path):
    kit = tmp_path / "kit"
    commands = (
        [
            sys.executable,
            "-m",
            "deckc",
            "print",
            "--out",
            kit,
            "--deck",
            write_deck(tmp_path / str(n), [choice(n)]),
        ]
        for n in range(2)
    )
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in processes] == [0, 0]
    files = contents(kit)
    listed = {
        entry["name"]: entry["sha256"] for entry in json.loads(files.pop("manifest.json"))["files"]
    }
    assert {name: hashlib.sha256(content).hexdigest() for name, content in files.items()} == listed


def test_a_kill_at_any_rename_leaves_one_edition_a_notice_and_peoples_files(again, monkeypatch):
    kit, moments = again[-1], []
    (kit / "rules.pdf").write_bytes(b"my own rules")
    before = contents(kit)

    def noting(real):
        return lambda *args, **flags: (real(*args, **flags), moments.append(contents(kit)))

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, noting(getattr(Path, name)))
        assert run(*again).exit_code == 0
    after = contents(kit)
    revised = [name for name in before if before[name] != after[name]]
    assert len(moments) > 10 and {"cards.pdf", "answer-key.pdf"} <= set(revised)
    for files in moments:
        assert len({files[name] == after[name] for name in revised if name in files}) == 1
        assert b"my own rules" in files.values()
        assert (UNFINISHED in files) != (files == after)
    for path in kit.iterdir():
        path.unlink()
    for name, content in moments[-4].items():
        (kit / name).write_bytes(content)
    assert (run(*again).exit_code, contents(kit)) == (0, after)
