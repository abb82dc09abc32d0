"""A scriptable OpenAI-compatible server on loopback.

    with ChatServer(lambda request: f"You said: {request.last}") as server:
        settings = {"url": server.url, "model": "m"}

A script takes a Request and gives a text, an assistant message (see `calling`) or a Raw response.
It runs in the request's own thread, so it may sleep or wait.
"""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Request:
    path: str
    #: With names in lower case.
    headers: dict
    body: dict

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def last(self):
        return self.messages[-1]["content"]


@dataclass(frozen=True)
class Raw:
    """A response as it is: JSON, or a text."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


#: Close the connection without an answer.
HANG_UP = Raw(0)


def failure(status, message="it went wrong", code=None):
    """An error in OpenAI's form, which asks for any retry to come at once."""
    return Raw(status, {"error": {"message": message, "code": code}}, {"retry-after-ms": "1"})


def calling(*calls):
    """An assistant message for (tool, arguments) pairs. Arguments that are text go as they are."""
    tool_calls = [
        {
            "id": f"call_{index}",
            "type": "function",
            "function": {
                "name": name,
                "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments),
            },
        }
        for index, (name, arguments) in enumerate(calls)
    ]
    return {"role": "assistant", "content": None, "tool_calls": tool_calls}


def completion(message, finish_reason=None):
    """A whole response for a text or a message. It always counts 10 tokens in and 5 out."""
    if isinstance(message, str):
        message = {"role": "assistant", "content": message}
    finish_reason = finish_reason or ("tool_calls" if message.get("tool_calls") else "stop")
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    return Raw(200, {"object": "chat.completion", "choices": [choice], "usage": usage})


def in_turn(*answers):
    """A script that gives each answer once, and then the last for ever."""
    remaining = iter(answers)
    return lambda _: next(remaining, answers[-1])


@contextmanager
def unreachable_url():
    """The address of a port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class ChatServer(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        # Clients that time out or are interrupted hang up on us.
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        request = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        self.server.requests.append(request)
        answer = self.server.script(request)
        if answer is HANG_UP:
            self.close_connection = True
        else:
            self._send(answer if isinstance(answer, Raw) else completion(answer))

    def _send(self, answer):
        is_text = isinstance(answer.body, str)
        content = (answer.body if is_text else json.dumps(answer.body)).encode()
        self.send_response(answer.status)
        self.send_header("content-type", "text/html" if is_text else "application/json")
        self.send_header("content-length", str(len(content)))
        for name, value in answer.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
