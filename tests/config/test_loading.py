import traceback
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from agent_seer.config.loading import load_config
from agent_seer.config.schemas import config_schema, rules_schema
from agent_seer.errors import SeerError
from spec_loading import write


def config_of(folder, text, **overrides):
    return load_config(write(folder, "seer.yaml", f"tools: t.json\n{text}"), **overrides)


def test_paths_are_relative_to_the_file_and_overrides_to_the_working_folder(tmp_path):
    write(tmp_path, "mine.yaml", "")
    config = config_of(tmp_path, "rules: mine.yaml")
    assert (config.rules, config.out) == ((tmp_path / "mine.yaml",), tmp_path / "seer-out")
    config = config_of(tmp_path, "seed: 4", out=Path("here"), tools="x.json", seed=None)
    assert (config.out, config.tools_folder, config.seed) == (Path("here"), Path(), 4)


def test_tools_alone_need_no_file_and_ignore_the_one_nearby(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SeerError, match="--tools"):
        load_config()
    write(tmp_path, "seer.yaml", "tools: t.json\nseed: 4")
    assert (load_config().seed, load_config(tools="x.json").seed) == (4, 0)


def test_scalars_written_as_text_and_empty_keys_read_as_clean_ones(tmp_path):
    loose = "seed: '7'\nbudget: 30.0\nsensitive: yes\narguments: {repeats: 'false'}\ngraph:\n"
    assert config_of(tmp_path, loose) == config_of(tmp_path, "seed: 7\nbudget: 30\nsensitive: true")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("2027-01-05T09:30:00+01:00", "2027-01-05T09:30:00+01:00"),
        ("2027-01-05 9:30:00 -5", "2027-01-05T09:30:00-05:00"),
        ("2027-01-05 09:30", "2027-01-05T09:30:00+00:00"),
        ("2027-01-05", "2027-01-05T10:00:00+00:00"),
    ],
)
def test_the_clock_may_be_a_timestamp_or_a_date(tmp_path, written, expected):
    assert config_of(tmp_path, f"now: {written}").now.isoformat() == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sead: 1", "seer.yaml:2: unknown key 'sead'. Did you mean 'seed'"),
        ("graph:\n  max_len: 2", "seer.yaml:3: unknown key 'max_len' in graph. Did you mean"),
        ("kinds:\n- single\n- chains", "seer.yaml:4: .*Did you mean 'chain'"),
        ("seed: many", "seer.yaml:2: seed must be a whole number, not 'many'"),
        ("arguments: {strength: 9}", "seer.yaml:2: arguments.strength: 9 is greater"),
        ("arguments: {max_combined: 1}", "max_combined: 1 is less than the minimum of 2"),
        ("seed: true", "seed must be a whole number, not True"),
        ("out: 1.10", "out must be text, not 1.1"),
        ("mix:\n  kinds:\n    chian: 2", ":4: unknown key 'chian' in mix.kinds. .*'chain'"),
        ("reword: {cache: c}", "seer.yaml:2: reword needs 'url' and 'model'"),
        ("reword: {checker: {model: m}}", "reword needs 'url' and 'model'"),
        ("reword: {model: m, checker: {url: u, model: n}}", "reword needs 'url'"),
        ("reword: {url: u, model: m, checker: {url: v}}", "a checker with a `url` and no `model`"),
        ("now: 01/02/2027", "seer.yaml:2: now must be a date"),
        ("rules: gone.yaml", "seer.yaml:2: rules names .*gone.yaml"),
    ],
)
def test_a_slip_names_its_line_and_mend(tmp_path, text, message):
    with pytest.raises(SeerError, match=message):
        config_of(tmp_path, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1", "needs 'tools'"),
        ("- a", "must be a mapping"),
        ("tools:\n- a\n- [b]", ":3: an item of tools must be text or a mapping, not a list"),
        ("tools: {file: a, include: {tag: b}}", "Did you mean 'tags'"),
        ("tools: {prefix: a}", "needs 'file' or 'mcp' or 'python'"),
        ("tools: [{file: a, python: b}]", "exclude each other"),
        ("tools:\n  mcp:\n    comand: [a]", "seer.yaml:3: unknown key 'comand'"),
    ],
)
def test_a_faulty_source_of_tools_is_explained(tmp_path, text, message):
    with pytest.raises(SeerError, match=message):
        load_config(write(tmp_path, "seer.yaml", text))


@pytest.mark.parametrize("schema", [config_schema, rules_schema])
def test_the_schemas_for_editors_are_valid(schema):
    assert Draft202012Validator(Draft202012Validator.META_SCHEMA).is_valid(schema())


def test_editors_get_a_description_of_each_key():
    for schema in (config_schema(), rules_schema()):
        parts = {"": schema, **schema["$defs"]}
        bare = [
            f"{name}.{key}"
            for name, part in parts.items()
            for key, held in part["properties"].items()
            if "description" not in held and name not in ("Keywords", "Concept")
        ]
        assert bare == []


def test_an_editor_accepts_and_refuses_what_the_loader_does():
    editor = Draft202012Validator(config_schema())
    assert editor.is_valid({"tools": ["a", {"mcp": {"url": "http://127.0.0.1"}}], "seed": 1})
    assert not editor.is_valid({"tools": {"file": "a", "python": "b"}})
    assert not editor.is_valid({"graph": {"max_len": 2}})


def test_the_most_combined_parameters_may_be_set(tmp_path):
    assert config_of(tmp_path, "").arguments.max_combined == 16
    assert config_of(tmp_path, "arguments: {max_combined: 8}").arguments.max_combined == 8


@pytest.mark.parametrize(
    "text",
    [
        "tools: {mcp: {url: 'ftp://ana:hunter2@127.0.0.1'}}",
        "tools: {mcp: {command: a, env: [hunter2]}}",
        "tools: {mcp: {command: a, env: 'PASSWORD=hunter2'}}",
        "tools: {mcp: {command: a, headers: {Authorization: {Bearer: hunter2}}}}",
    ],
)
def test_a_slip_shows_no_secret(tmp_path, text):
    with pytest.raises(SeerError, match=r"tools\.mcp") as raised:
        load_config(write(tmp_path, "seer.yaml", text))
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))
