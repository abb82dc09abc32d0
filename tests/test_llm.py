import asyncio
import sys
import threading

import pytest

from agent_seer.errors import SeerError
from agent_seer.llm import ChatError, Endpoint
from chat_server import HANG_UP, ChatServer, Raw, calling, failure, in_turn, unreachable_url

HELLO = [{"role": "user", "content": "你好"}]
KEY = "sk-test-7f3a9"


def chat(url, tools=None, **settings):
    async def ask():
        async with Endpoint({"url": url, "model": "m", **settings}) as endpoint:
            return await endpoint.chat(HELLO, tools)

    return asyncio.run(ask())


def test_a_reply_is_a_plain_message_with_token_counts():
    tools = [{"type": "function", "function": {"name": "ping", "parameters": {}}}]
    with ChatServer(in_turn(calling(("ping", {})))) as server:
        reply = chat(server.url, tools, parameters={"temperature": 0})
    assert reply == (calling(("ping", {})), 10, 5, "tool_calls")
    (request,) = server.requests
    assert request.body == {"model": "m", "messages": HELLO, "tools": tools, "temperature": 0}


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_the_url_may_be_written_in_any_usual_way(ending):
    with ChatServer(in_turn("Hi")) as server:
        chat(server.url + ending)
    assert server.requests[0].path == "/v1/chat/completions"


def test_the_key_comes_only_from_the_named_variable(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-another-server")
    monkeypatch.setenv("MY_KEY", KEY + "\r\n")
    with ChatServer(in_turn("Hi")) as server:
        chat(server.url)
        chat(server.url, api_key_env="MY_KEY")
    sent = [request.headers["authorization"] for request in server.requests]
    assert sent == ["Bearer none", f"Bearer {KEY}"]


def test_busy_and_broken_servers_are_retried():
    with ChatServer(in_turn(failure(429), failure(503), "Hi")) as server:
        assert chat(server.url).message["content"] == "Hi"
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (failure(429, "slow down"), "HTTP 429: slow down"),
        (failure(500), "HTTP 500"),
        (failure(400, "this model's context is too short"), "context is too short"),
        (Raw(200, "<h1>Welcome</h1>"), "no chat completion"),
        (Raw(200, {"choices": []}), "no chat completion"),
        (Raw(200, {"choices": [{"message": None}]}), "no chat completion"),
        (HANG_UP, "connection broke"),
    ],
)
def test_a_passing_failure_is_not_fatal(answer, said):
    with ChatServer(in_turn(answer)) as server, pytest.raises(ChatError, match=said):
        chat(server.url, retries=0)


def test_a_silent_server_times_out():
    over = threading.Event()
    with ChatServer(lambda _: over.wait(30) and "Late") as server:
        with pytest.raises(ChatError, match=r"no answer within 0\.05 s"):
            chat(server.url, retries=0, timeout=0.05)
        over.set()


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (failure(401, f"Incorrect API key: {KEY}"), "refused the key.*MY_KEY"),
        (failure(404, "The model `m` does not exist"), "no model 'm'"),
        (failure(400, "m is not a valid model ID"), "no model 'm'"),
        (Raw(404, "<h1>Not found</h1>"), "ends in /v1"),
        (failure(429, "Out of credit", "insufficient_quota"), "wants payment"),
    ],
)
def test_a_fatal_failure_names_its_cause_and_never_the_key(monkeypatch, answer, said):
    monkeypatch.setenv("MY_KEY", KEY)
    with ChatServer(in_turn(answer)) as server, pytest.raises(SeerError, match=said) as caught:
        chat(server.url, api_key_env="MY_KEY")
    assert KEY not in str(caught.value)


def test_an_unreachable_server_is_fatal():
    with unreachable_url() as url, pytest.raises(SeerError, match="can't reach"):
        chat(url, retries=0)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"url": ""}, "no http or https address"),
        ({"url": "127.0.0.1:8080"}, "no http or https address"),
        ({"url": "http://127.0.0.1:port/v1"}, "no http or https address"),
        ({"url": f"http://me:{KEY}@127.0.0.1/v1"}, "holds a password"),
        ({"model": ""}, "no model"),
        ({"api_key_env": "UNSET_KEY"}, "UNSET_KEY is not set"),
        ({"api_key_env": "ODD_KEY"}, "characters that no key has"),
        ({"api_key_env": KEY}, "not the name of a variable"),
    ],
)
def test_unusable_settings_are_refused_before_any_request(monkeypatch, settings, said):
    monkeypatch.setenv("ODD_KEY", f"“{KEY}”")
    with unreachable_url() as url, pytest.raises(SeerError, match=f"^agent: .*{said}") as caught:
        Endpoint({"url": url, "model": "m", **settings}, place="agent")
    assert KEY not in str(caught.value)


def test_a_missing_sdk_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    with unreachable_url() as url, pytest.raises(SeerError, match=r"\.\[llm\]"):
        chat(url)
