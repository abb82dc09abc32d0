"""Scripts that make a ChatServer an MCP server without the SDK, so that it can misbehave."""

import json

from chat_server import ChatServer, Raw

_GREETING = {
    "protocolVersion": "2025-06-18",
    "capabilities": {"tools": {}},
    "serverInfo": {"name": "scripted", "version": "1"},
}


def result(value):
    return {"result": value}


def error(code, message):
    return {"error": {"code": code, "message": message}}


def answering(**methods):
    """`list` and `call` take a request's parameters, and give a result, an error or a Raw."""
    methods = {f"tools/{name}": it for name, it in methods.items()}
    methods["initialize"] = lambda _: result(_GREETING)

    def script(request):
        if "id" not in request.body:
            return Raw(202)
        method = methods.get(request.body["method"], lambda _: error(-32601, "unknown"))
        answer = method(request.body.get("params", {}))
        if isinstance(answer, Raw):
            return answer
        return Raw(200, {"jsonrpc": "2.0", "id": request.body["id"], **answer})

    return script


class EventServer(ChatServer):
    """Sends each answer as a server-sent event."""

    def __init__(self, script):
        def as_event(request):
            answer = script(request)
            return Raw(answer.status, answer.body and f"data: {json.dumps(answer.body)}\n\n")

        super().__init__(as_event)

        class Handler(self.RequestHandlerClass):
            def send_header(self, name, value):
                super().send_header(name, "text/event-stream" if name == "content-type" else value)

        self.RequestHandlerClass = Handler
