"""A chat-completions server on loopback, whose replies a test scripts."""

import json
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

RIGHT = {"Neon", "Ice floats.", "Bats are birds.", "Zinc", "Gold", "Gravity", "Red"}
STEPS = ["Egg", "Larva", "Pupa", "Adult"]
PARTNERS = {"1": ["newton"], "2": ["watt"], "3": ["joule"]}


def completion(content, finish="stop", **message):
    content = json.dumps(content) if isinstance(content, dict) else content
    choice = {"finish_reason": finish, "message": {"content": content, **message}}
    return 200, {"choices": [choice]}, {}


def failure(status, message="", code=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return status, {"error": {"message": message, "code": code}}, headers


def text_of(body):
    content = body["messages"][1]["content"]
    return content if isinstance(content, str) else content[0]["text"]


def answer(body, right=RIGHT, orders=(STEPS,), partners=PARTNERS, verdict="accepted", **fields):
    """What a model with these beliefs would reply."""
    wanted = json.loads(body["messages"][0]["content"].rpartition("\n")[2])["properties"]
    shown = re.findall(r"^(\w+)\) (.*)", text_of(body), re.M)
    marks = {text: mark for mark, text in shown}
    first, other, *_ = [[marks.get(step) for step in order] for order in orders] + [[], []]
    pairs = {n: [marks.get(text) for text in texts] for n, texts in partners.items()}
    weighed = {n: {"reason": "Same idea.", "verdict": verdict, "also": "vapour"} for n, _ in shown}
    known = {
        "picture_seen": True,
        "options": {n: {"reason": f"On {text}", "right": text in right} for n, text in shown},
        "items": {n: {"reason": f"On {n}", "partners": each} for n, each in pairs.items()},
        "reason": "Because.",
        "order": first,
        "other_order": other,
        "answerable": True,
        "answer": "steam",
        "other_answers": [],
        "answers": weighed if "wrong_lines" in wanted else ["Mars", "Venus"],
        "back_reason": "It is not so.",
        "wrong_lines": [],
    }
    return completion({name: (known | fields)[name] for name in wanted})


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.bodies, self.heads, self.script, self.reply = [], [], [], answer
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.heads.append((self.path, self.headers))

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.bodies.append(body)
        server.heads.append((self.path, self.headers))
        reply = server.script.pop(0) if server.script else server.reply
        reply = reply(body) if callable(reply) else reply
        if reply is None:
            return
        status, content, headers = reply
        data = (content if isinstance(content, str) else json.dumps(content)).encode()
        with suppress(OSError):
            self.send_response(status)
            for name, value in {"Content-Length": len(data), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, *_):
        pass
