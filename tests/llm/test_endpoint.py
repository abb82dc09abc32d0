import asyncio
import sys
import threading
import time
from email.utils import formatdate

import pytest

from agent_seer.errors import SeerError
from agent_seer.llm.api import ChatError
from agent_seer.llm.endpoint import Endpoint
from agent_seer.llm.refusals import Refusal
from chat_server import (
    HANG_UP,
    ChatServer,
    Raw,
    calling,
    completion,
    failure,
    in_turn,
    unreachable_url,
)

HELLO = [{"role": "user", "content": "你好"}]
KEY = "sk-test-7f3a9"


def chat(url, tools=(), **settings):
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
        (failure(403, 'm requires moderation. Your input was flagged for "violence"'), "flagged"),
        (failure(400, "Invalid schema for function 'create_api_key': not valid"), "Invalid schema"),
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
        (Raw(403, "Forbidden"), "refused the key"),
        (Raw(400, [{"error": {"code": 400, "message": "API key not valid."}}]), "refused the key"),
        (Raw(200, {"error": {"code": 402, "message": "No credit"}}), "wants payment"),
        (failure(400, "Your credit balance is too low"), "wants payment"),
        (Raw(429, "Try tomorrow", {"Retry-After": "7200"}), "a wait of 120 minutes"),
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


def test_a_missing_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "httpx2", None)
    with unreachable_url() as url, pytest.raises(SeerError, match=r"\.\[llm\]"):
        chat(url)


def test_a_query_goes_with_the_request_and_a_versioned_api_gets_its_own_header(monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    path = "/openai/deployments/d/chat/completions?api-version=2024-10-21"
    with ChatServer(in_turn("Hi")) as server:
        for written in (path, path.replace("/chat/completions", "")):
            chat(server.url.removesuffix("/v1") + written, api_key_env="MY_KEY")
    assert [(it.path, it.headers["api-key"]) for it in server.requests] == [(path, KEY)] * 2


def test_a_status_that_a_gateway_gives_in_the_body_is_heeded():
    busy = Raw(200, {"error": {"code": 502, "message": "Provider error"}}, {"retry-after": "0"})
    with ChatServer(in_turn(busy, "Hi")) as server:
        assert chat(server.url).message["content"] == "Hi"


def test_thoughts_that_are_only_in_the_total_are_counted():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 900}
    with ChatServer(in_turn(Raw(200, {**completion("Hi").body, "usage": usage}))) as server:
        assert chat(server.url)[1:3] == (10, 890)


@pytest.mark.parametrize("status", [403, 404])
def test_a_server_that_has_answered_can_refuse_one_request(status):
    async def ask(url):
        async with Endpoint({"url": url, "model": "m"}) as endpoint:
            await endpoint.chat(HELLO)
            await endpoint.chat(HELLO)

    with ChatServer(in_turn("Hi", Raw(status, "No"))) as server, pytest.raises(ChatError):
        asyncio.run(ask(server.url))


def test_a_long_wait_that_the_server_asks_for_is_kept_by_every_request(monkeypatch):
    now, waits, sleep = [0.0], [], asyncio.sleep

    async def skip(seconds):
        now[0] += seconds
        await sleep(0)

    async def ask(url):
        async with Endpoint({"url": url, "model": "m", "retries": 0}) as endpoint:
            with pytest.raises(ChatError):
                await endpoint.chat(HELLO)
            return await endpoint.chat(HELLO, waiting=waits.append)

    monkeypatch.setattr("agent_seer.llm.endpoint.monotonic", lambda: now[0])
    monkeypatch.setattr(asyncio, "sleep", skip)
    with ChatServer(in_turn(Raw(429, "Later", {"Retry-After": "400"}), "Hi")) as server:
        assert asyncio.run(ask(server.url)).message["content"] == "Hi"
    assert (waits, now) == ([400], [400])


def test_the_wait_may_be_given_as_a_date_or_in_the_body():
    assert Refusal.read(429, b'[{"error": {"details": [{"retryDelay": "9s"}]}}]', {}).wait == 9
    asked = {"retry-after": formatdate(time.time() + 500, usegmt=True)}
    assert 400 < Refusal.read(429, b"", asked).wait <= 500
    assert Refusal.read(429, b"", {"retry-after": "soon"}).wait is None


@pytest.fixture
def proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with unreachable_url() as url:
        yield url.removeprefix("http://").removesuffix("/v1")


@pytest.mark.parametrize(("scheme", "said"), [("socks5", "can't reach"), ("socks4", "socks5://")])
def test_a_proxy_that_is_of_no_use_is_named(monkeypatch, proxy, scheme, said):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://me:{KEY}@{proxy}")
    with ChatServer(in_turn("Hi")) as server, pytest.raises(SeerError, match=said) as caught:
        chat(server.url, retries=0)
    assert "ALL_PROXY" in str(caught.value)
    assert KEY not in str(caught.value)


def test_a_socks_proxy_that_is_not_for_this_server_is_no_obstacle(monkeypatch, proxy):
    monkeypatch.setenv("ALL_PROXY", f"socks5://{proxy}")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with ChatServer(in_turn("Hi")) as server:
        assert chat(server.url).message["content"] == "Hi"


@pytest.mark.parametrize("api", ["chat", "anthropic"])
def test_a_redirect_to_another_server_carries_no_key(monkeypatch, api):
    monkeypatch.setenv("MY_KEY", KEY)
    with (
        ChatServer(in_turn(failure(400))) as other,
        ChatServer(in_turn(Raw(307, "", {"Location": other.url}))) as server,
        pytest.raises(ChatError),
    ):
        chat(server.url, api=api, api_key_env="MY_KEY")
    assert KEY in str(server.requests[0].headers)
    assert KEY not in str(other.requests[0].headers)
