import os

import pytest

from agent_seer.files import compiled as module
from agent_seer.files.compiled import compiled


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setattr(module, "_folder", module._folder.__wrapped__)
    return tmp_path / ".cache" / "agent-seer" / "compiled"


def giving(value, source="a: 1", by="first"):
    return compiled(lambda: value, source, by=by)


def test_a_source_is_compiled_once():
    assert giving({"a": [1, None]}) == giving("again") == {"a": [1, None]}


def test_another_source_or_compiler_is_compiled_anew():
    assert [giving(1), giving(2, source="a: 2"), giving(3, by="second")] == [1, 2, 3]


@pytest.mark.parametrize("damage", [lambda it: b"", lambda it: it[:-1], lambda it: it[:-1] + b"?"])
def test_a_damaged_file_is_replaced(folder, damage):
    giving("old")
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [giving("new"), giving("newer")] == ["new", "new"]


def test_nothing_is_kept_where_the_folder_cannot_be_made(tmp_path):
    (tmp_path / ".cache").touch()
    assert [giving(1), giving(2)] == [1, 2]


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_folder_that_others_can_write_to_is_not_used(folder):
    giving(1)
    folder.chmod(0o777)
    assert giving(2) == 2
