import base64
import json
import threading
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from functools import partial

import pytest

from deckc.review.by_model import chat
from deckc.review.by_model.endpoint import HttpReply
from deckc.review.by_model.replies import retry_after
from tests.review.decks import deck
from tests.review.stand_in import (
    PARTNERS,
    STEPS,
    StandIn,
    answer,
    completion,
    failure,
    text_of,
)
from tests.support import run

KEY = "made-up/key-0123456789"
SWAPPED = ["Egg", "Pupa", "Larva", "Adult"]


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DECKC_API_KEY", KEY)
    monkeypatch.setattr(chat, "_PAUSES", (0, 0, 0))
    with StandIn() as stand_in:
        yield stand_in


def review(server, folder, *flags, model="m"):
    """Every run is also a check that no part of the key is shown or saved."""
    flags = ("--endpoint", server.url, "--model", model, "--format", "json", "--jobs", 1, *flags)
    result = run("review", "--deck", folder, *flags)
    saved = "".join(path.read_text() for path in folder.parent.rglob("*.json"))
    assert KEY[:9] not in result.output + saved
    data = json.loads(result.stdout)
    said = [(finding["card"], finding["code"]) for finding in data["findings"]]
    return data | {"said": said, "status": result.exit_code, "stderr": result.stderr}


def test_a_sound_deck_of_every_type_passes_and_the_first_ask_is_blind(server, tmp_path):
    result = review(server, deck(tmp_path))
    assert (result["said"], result["not_reviewed"], result["unsettled"]) == ([], [], [])
    blind = [body for body in server.bodies if "The back:" not in text_of(body)]
    assert (len(blind), len(server.bodies)) == (12, 17)
    assert "secret" not in json.dumps(blind)
    assert any("Figure:" in text_of(body) and "Rain" in text_of(body) for body in blind)
    path, headers = server.heads[0]
    assert (path, headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert f"m at {server.url}/chat/completions: the fronts of 12 cards" in result["stderr"]


@pytest.mark.parametrize(
    ("card", "beliefs", "code", "words"),
    [
        ("choice", {"right": {"Argon"}}, "disagrees", "option 4 (`Argon`): “On Argon On Neon”"),
        ("choice", {"right": {"Argon", "Neon"}}, "second-answer", "defend option 4 (`Argon`)"),
        ("choice", {"right": ()}, "no-answer", "found no right answer"),
        ("false", {"right": {"Bats fly."}}, "disagrees", "option 2"),
        ("select", {"right": {"Zinc"}}, "disagrees", "“On Gold”"),
        ("classify", {"right": {"Gravity", "Lift"}}, "second-answer", "`Lift`"),
        ("order", {"orders": [SWAPPED]}, "disagrees", "answered `Egg` → `Pupa`"),
        ("order", {"orders": [STEPS, SWAPPED]}, "second-answer", "defend `Egg` → `Pupa`"),
        ("order", {"orders": []}, "no-answer", "Because."),
        ("match", {"partners": PARTNERS | {"2": ["volt"]}}, "disagrees", "“On 2”"),
        ("match", {"partners": PARTNERS | {"2": ["volt", "watt"]}}, "second-answer", "“On 2”"),
        ("match", {"partners": PARTNERS | {"3": []}}, "no-answer", "“On 3”"),
        ("open", {"verdict": "no_ruling"}, "second-answer", "`also`: `vapour`"),
        ("diagram", {"wrong_lines": ["L1"]}, "disagrees", "`steam`, and disputes `secret5`"),
        ("open", {"answerable": False}, "no-answer", "Because."),
        ("listing", {"verdict": "no_ruling"}, "second-answer", "`accept`: `vapour`"),
    ],
)
def test_what_a_model_holds_to_is_reported(server, tmp_path, card, beliefs, code, words):
    server.reply = partial(answer, **beliefs)
    result = review(server, deck(tmp_path, card))
    assert (result["said"], result["status"]) == ([(card, f"review-{code}")], 0)
    (finding,) = result["findings"]
    assert finding["message"].startswith("A model's opinion: m ")
    assert words in finding["message"] + finding["hint"]
    assert review(server, deck(tmp_path, card, **{card: {"allow": f"review-{code}"}}))["said"] == []


def test_a_disagreement_that_follows_the_position_is_not_reported(server, tmp_path):
    server.reply = lambda body: answer(body, right={text_of(body).split("1) ")[1].split()[0]})
    result = review(server, deck(tmp_path, "choice", choice={"key": 3}))
    assert (result["said"], result["unsettled"]) == ([], ["choice"])
    assert "1) Tin\n2) Argon\n3) Iron\n4) Neon" in text_of(server.bodies[1])


@pytest.mark.parametrize(
    ("last", "shown"),
    [
        ("All of the above", "2) Neon\n3) Tin\n1) Iron\n4) All of the above"),
        ("Both 1 and 3", "3) Tin\n4) Both 1 and 3\n1) Iron\n2) Neon"),
    ],
)
def test_reordering_keeps_an_option_about_the_others_true(server, tmp_path, last, shown):
    server.reply = partial(answer, right={"Tin"})
    review(server, deck(tmp_path, "choice", choice={"options": ["Iron", "Neon", "Tin", last]}))
    assert shown in text_of(server.bodies[1])


def test_only_changed_cards_and_other_models_cost_again(server, tmp_path):
    def cost(*flags, model="m", **changes):
        server.bodies.clear()
        result = review(server, deck(tmp_path, "choice", "true", **changes), *flags, model=model)
        return len(server.bodies), result["cached"]

    assert [cost(), cost(), cost(choice={"question": "Noble?"})] == [(2, 0), (0, 2), (1, 1)]
    assert [cost(model="other"), cost("--fresh")] == [(2, 0), (2, 0)]
    for path in tmp_path.glob("build/*/*.json"):
        path.write_text('{"options": 1}')
    assert cost() == (2, 0)


def test_a_stopped_run_resumes(server, tmp_path):
    folder = deck(tmp_path, "choice", "true", "false")
    server.script = [answer, failure(429, "No credit", "insufficient_quota")]
    result = review(server, folder)
    assert (result["said"], result["status"]) == ([(None, "review-stopped")], 1)
    assert (result["not_reviewed"], len(server.bodies)) == (["true", "false"], 2)
    assert (review(server, folder)["not_reviewed"], len(server.bodies)) == ([], 4)


def cut_off(body):
    return completion(answer(body)[1]["choices"][0]["message"]["content"], "length")


@pytest.mark.parametrize(
    ("replies", "why"),
    [
        ([completion(None, refusal=f"No, {KEY}")], "It refused: No, [key]"),
        ([cut_off], "cut off"),
        ([completion("", "content_filter")], "content filter"),
        ([completion("Looks fine to me!")], "can't be read: Looks fine"),
        ([completion({"options": {"2": {"reason": "", "right": True}}})], "can't be read"),
        ([completion("x" * 210 + KEY)], "can't be read"),
        ([(200, "<html>Sign in</html>", {})], "not a chat completion"),
        ([(200, {"choices": []}, {})], "not a chat completion"),
        ([failure(200, "Upstream failed")], "Upstream failed"),
        ([failure(400, f"Bad Bearer {KEY}")], "400: Bad Bearer [key]"),
        ([(502, "<html>", {})] * 4, "502"),
        ([failure(429, "Slow down", Retry_After="0")] * 9, "Slow down"),
        ([None] * 4, "connection failed"),
        ([(200, "{", {"Content-Length": 50})] * 4, "broke off"),
        ([partial(answer, right={"Tin"}), completion("?")], "can't be read"),
    ],
)
def test_a_bad_reply_is_not_a_pass_and_is_not_kept(server, tmp_path, replies, why):
    folder, server.script = deck(tmp_path, "choice", "true"), list(replies)
    result = review(server, folder)
    assert (result["said"], result["reviewed"]) == ([("choice", "not-reviewed")], ["true"])
    assert why in result["findings"][0]["message"]
    assert review(server, folder)["reviewed"] == ["choice", "true"]


def test_a_reply_with_thoughts_and_a_code_fence_is_read(server, tmp_path):
    def wrapped(body):
        content = answer(body, right={"Tin"})[1]["choices"][0]["message"]["content"]
        content = content.replace("On Tin", KEY + r" \ud83d")
        return completion(f"<think>{{hm}}</think>Here:\n```json\n{content}\n```")

    server.reply = wrapped
    assert review(server, deck(tmp_path, "choice"))["said"] == [("choice", "review-disagrees")]


def test_settings_that_a_server_refuses_are_dropped(server, tmp_path):
    server.script = [failure(400, "'temperature' is fixed"), failure(400, "No response_format")]
    assert review(server, deck(tmp_path, "choice", "true"))["not_reviewed"] == []
    assert [len(body) for body in server.bodies] == [4, 3, 2, 2]


def test_retry_after_is_honoured(server, tmp_path):
    times = []

    def reply(body):
        times.append(time.monotonic())
        return failure(429, Retry_After="1") if len(times) == 1 else answer(body)

    server.reply = reply
    result = review(server, deck(tmp_path, "choice"))
    assert (result["reviewed"], times[1] - times[0] >= 1) == (["choice"], True)
    assert "Waiting 1 s" in result["stderr"]
    date = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert 3000 < retry_after(HttpReply(429, {"Retry-After": date}, "")) <= 3600
    assert retry_after(HttpReply(429, {"Retry-After": "soon"}, "")) is None


def test_a_silent_server_times_out(server, tmp_path):
    server.reply = lambda body: server.closing.wait() and None
    result = review(server, deck(tmp_path, "choice"), "--timeout", 1)
    assert "No reply came within 1 second" in result["findings"][0]["message"]
    assert (result["status"], result["not_reviewed"]) == (1, ["choice"])


@pytest.mark.parametrize(
    ("reply", "requests"),
    [
        (failure(401, f"Wrong key {KEY[:12]}***"), 1),
        (failure(404, "No such model"), 1),
        (failure(429, Retry_After="86400"), 1),
        (failure(503), 16),
    ],
)
def test_a_lasting_fault_stops_the_run(server, tmp_path, reply, requests):
    server.reply = reply
    result = review(server, deck(tmp_path))
    assert (result["status"], len(server.bodies), len(result["not_reviewed"])) == (1, requests, 12)


@pytest.mark.parametrize("status", [302, 307])
def test_no_redirect_is_followed(server, tmp_path, status):
    with StandIn() as other:
        server.reply = failure(status, Location=f"{other.url}?k={KEY}")
        result = review(server, deck(tmp_path, "choice"))
    assert (result["said"], other.heads) == ([(None, "review-stopped")], [])


def test_no_more_requests_are_under_way_than_jobs(server, tmp_path):
    together, active, most = threading.Barrier(3, timeout=60), [], []

    def reply(body):
        active.append(body)
        most.append(len(active))
        together.wait()
        active.remove(body)
        return answer(body)

    server.reply = reply
    folder = deck(tmp_path, "choice", "true", "false", "select", "order", "match")
    assert review(server, folder, "--jobs", 3)["not_reviewed"] == []
    assert max(most) == 3


def test_a_picture_is_sent_or_its_card_is_not_reviewed(server, tmp_path):
    folder = deck(tmp_path, "choice", "photo")
    assert review(server, folder, "--no-pictures")["said"] == [("photo", "not-reviewed")]
    for reply in (
        failure(500, "image input is not supported"),
        partial(answer, picture_seen=False),
    ):
        server.script = [reply]
        assert review(server, folder)["said"] == [("photo", "not-reviewed")]
    assert review(server, folder)["not_reviewed"] == []
    url = server.bodies[-1]["messages"][1]["content"][1]["image_url"]["url"]
    assert base64.b64decode(url.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert "secret" not in json.dumps(server.bodies)


def test_nothing_is_sent_unless_it_is_asked_for_in_full(server, tmp_path, monkeypatch):
    def refusal(*flags):
        result = run("review", "--deck", deck(tmp_path, "choice"), *flags)
        assert (result.exit_code, server.heads, KEY in result.output) == (2, [], False)
        return result.stderr

    assert "Name the workbooks" in refusal()
    assert "no default" in refusal("--model", "m") + refusal("--endpoint", server.url)
    assert "http://" in refusal("--model", "m", "--endpoint", server.url.removeprefix("http://"))
    assert "password" in refusal("--model", "m", "--endpoint", server.url.replace("//", "//a:b@"))
    monkeypatch.setenv("DECKC_API_KEY", f"{KEY}\nmore")
    assert "DECKC_API_KEY" in refusal("--model", "m", "--endpoint", server.url)
