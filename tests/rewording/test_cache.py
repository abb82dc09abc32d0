import pytest

from agent_seer.errors import SeerError
from agent_seer.rewording.cache import Cache

LINE = '{"format": 1, "key": "a", "text": "Hi", "answer": "你好\u2028"}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cache.jsonl"


@pytest.mark.parametrize(
    "text",
    [LINE, f"\ufeff{LINE}\r\n\r\n", f"{LINE}\n{LINE}\n", f"{LINE}\n{LINE[:30]}"],
    ids=["no last line end", "saved on Windows", "merged twice", "cut short"],
)
def test_a_file_as_editors_merges_and_crashes_leave_it_can_be_added_to(path, text):
    path.write_bytes(text.encode())
    cache = Cache(path)
    with cache.opened():
        cache.add("b", "Bye", "再见")
        assert (Cache(path).get("a"), Cache(path).get("b")) == ("你好\u2028", "再见")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("<<<<<<< HEAD", "conflict markers"),
        ('{"format": 1, "key": "b"}', "no cached answer"),
        ("[1]", "no cached answer"),
        ('{"format": 2}', "format 2"),
    ],
)
def test_a_line_that_cannot_be_read_is_named(path, line, said):
    path.write_text(f"{LINE}\n{line}\n", "utf-8")
    with pytest.raises(SeerError, match=f"cache.jsonl:2: .*{said}"):
        Cache(path)


def test_two_runs_at_once_keep_each_others_answers(path):
    one, other = Cache(path), Cache(path)
    one.add("a", "Hi", "Hello")
    with other.opened():
        other.add("b", "Bye", "Goodbye")
    assert Cache(path).get("a") == "Hello"
