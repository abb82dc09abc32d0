import pytest

from agent_seer.errors import SeerError
from agent_seer.files.reading import place_of, read_data, read_records, read_text
from agent_seer.files.terminal import printable
from spec_loading import write

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('\ufeff\r\n{"a":\r\n 1}\r\n\r\n', {"a": 1}),
        ('{"a": 1}\n\n\ufeff{"a": 2}\n', [{"a": 1}, {"a": 2}]),
        (
            "a: [no, 12:30, 2026-03-02, 010, 1_0]",
            {"a": ["no", "12:30", "2026-03-02", "010", "1_0"]},
        ),
        (
            "a: [1e3, -2, 0x1F, True, ~, '5', !!str 6]",
            {"a": [1000.0, -2, 31, True, None, "5", "6"]},
        ),
        ("200: a\n1.10: b\nnull: c", {"200": "a", "1.10": "b", "null": "c"}),
        ("a: &a {x: 1, y: 2}\nb: {y: 3, <<: *a}", {"a": {"x": 1, "y": 2}, "b": {"x": 1, "y": 3}}),
        ("---\na: 1\n---\na: 2\n---\n", [{"a": 1}, {"a": 2}]),
        ("{a: b}", {"a": "b"}),
        ('[NaN, 1e999, "\\ud83d", "\\ud83d\\ude00"]', ["NaN", "1e999", "\ufffd", "😀"]),
        ("# nothing\n", None),
    ],
)
def test_a_file_reads_as_its_writer_meant(tmp_path, text, expected):
    assert read_data(write(tmp_path, "f.yaml", text)) == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("f.json", '{"a": {"b": 1},\n"b": "{",\n"b": 2}', "f.json:3: duplicate key 'b'"),
        ("f.yaml", "a: 1\nb: 2\na: 3", "f.yaml:3: duplicate key 'a'"),
        ("f.json", '{"a": 1,\n// note\n"b": 2}', "f.json:2: not valid JSON"),
        ("f.jsonl", '{"a": 1}\n{"a": ', "f.jsonl:2: not valid JSON"),
        ("f.yaml", "a:\n\tb: 1", "f.yaml:2: not valid YAML.*not tabs"),
        ("f.yaml", "a:\xa01\nb: 1", "Replace the no-break space"),
        ("f.yaml", "a:\n\xa0\xa0b: 1", "f.yaml:2: a key is indented with no-break spaces"),
        ("f.json", "```json\n{}\n```", "opens with a Markdown code fence"),
        ("f.json", "// note\n{}", "opens with a comment"),
        ("f.yaml", "a: \0", "not valid YAML"),
        ("f.yaml", "a: &a [*a]", "f.yaml:1: the alias"),
        ("f.yaml", "a: !!python/name:os.getcwd", "f.yaml:1: the tag"),
        ("f.yaml", "? [a]\n: 1", "a key is not text"),
        pytest.param("f.yaml", BOMB, "aliases expand to more than", id="aliases"),
        pytest.param("f.yaml", "a: " + "[" * 300, "nested more than 128", id="deep YAML"),
        pytest.param("f.json", "[" * 100_000, "nested more than 128", id="very deep JSON"),
        pytest.param("f.json", "[" * 129 + "]" * 129, "nested more than 128", id="deep JSON"),
        pytest.param("f.json", f"[{'1' * 5000}]", "too many digits", id="long number"),
    ],
)
def test_an_unclear_file_is_refused_with_the_place_and_cause(tmp_path, name, text, message):
    with pytest.raises(SeerError, match=message):
        read_data(write(tmp_path, name, text))


def test_a_file_that_is_missing_too_large_or_not_utf8_is_refused(tmp_path):
    with pytest.raises(SeerError, match="No such file"):
        read_text(tmp_path / "f")
    (tmp_path / "f").write_bytes("text".encode("utf-16"))
    with pytest.raises(SeerError, match="not UTF-8"):
        read_text(tmp_path / "f")
    with (tmp_path / "f").open("wb") as file:
        file.truncate(65 * 2**20)
    with pytest.raises(SeerError, match="larger than 64 MB"):
        read_text(tmp_path / "f")


@pytest.mark.parametrize(
    "text", ['[{"a": 1},\n\n{"a": 2}]', '{"a": 1}\n\n{"a": 2}', "- a: 1\n\n- a: 2"]
)
def test_records_come_with_their_lines(tmp_path, text):
    path = write(tmp_path, "f", text)
    assert read_records(path) == [(f"{path}:1", {"a": 1}), (f"{path}:3", {"a": 2})]


def test_a_place_is_the_nearest_line_that_exists(tmp_path):
    path = write(tmp_path, "f", "x: {b: 1}\na:\n  b:\n    - 1\n    - 2\n")
    assert place_of(path, ["a", "b", 1]) == f"{path}:5"
    assert place_of(path, ["a", "missing"]) == f"{path}:2"


def test_control_characters_are_shown_and_not_obeyed():
    assert printable("a\x1b[2J\r\x9b\u202e天\n") == "a\\x1b[2J\\r\\x9b\\u202e天\n"
