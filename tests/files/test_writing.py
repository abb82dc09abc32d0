import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from agent_seer.errors import SeerError
from agent_seer.files.writing import json_text, recover, replace_files, write_atomic

OLD = {"a": "old", "b": "old", "mine.txt": "mine"}
NEW = {"a": ["new"], "sub": ["new"], "b": ["new"]}
KILLED_BETWEEN_RENAMES = """
import os, pathlib, sys
from agent_seer.files.writing import replace_files
rename = pathlib.Path.replace
pathlib.Path.replace = lambda old, new: os._exit(9) if new.name == "b" else rename(old, new)
replace_files(sys.argv[1], {"a": ["new"], "c": ["new"], "b": ["new"]})
"""


@pytest.fixture
def folder(tmp_path):
    for name, text in OLD.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


def failing(error):
    yield "part"
    raise error


def test_files_are_replaced_and_others_stay(folder):
    replace_files(folder, NEW)
    assert contents(folder) == {"a": "new", "b": "new", "sub": "new", "mine.txt": "mine"}


@pytest.mark.parametrize("error", [RuntimeError, KeyboardInterrupt])
def test_a_failure_while_writing_leaves_the_old_files(folder, error):
    with pytest.raises(error):
        replace_files(folder, {"a": ["new"], "b": failing(error)})
    assert contents(folder) == OLD


def test_an_interruption_between_renames_is_undone(folder, monkeypatch):
    rename = Path.replace

    def interrupted(source, target):
        if source.parts[-2:] == ("new", "b"):
            raise KeyboardInterrupt
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        replace_files(folder, NEW)
    assert contents(folder) == OLD


def test_a_kill_between_renames_is_undone_before_the_next_read(folder):
    assert subprocess.run([sys.executable, "-c", KILLED_BETWEEN_RENAMES, folder]).returncode == 9
    assert contents(folder)["a"] == "new"
    recover(folder)
    assert contents(folder) == OLD


def test_runs_at_the_same_time_never_mix_their_files(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: replace_files(tmp_path, dict.fromkeys("abc", n)), "01234567"))
    assert len(set(contents(tmp_path).values())) == 1


def test_a_failed_first_run_leaves_no_folder(tmp_path):
    with pytest.raises(RuntimeError):
        replace_files(tmp_path / "x" / "y", {"a": failing(RuntimeError)})
    assert contents(tmp_path) == {}


def test_a_file_in_the_folders_place_is_a_clear_error(folder):
    with pytest.raises(SeerError, match="a file stands where the folder must be"):
        replace_files(folder / "a", NEW)
    assert contents(folder) == OLD


def test_writing_one_file_keeps_its_mode_and_a_link_to_it(folder):
    (folder / "a").chmod(0o600)
    (folder / "link").symlink_to("a")
    write_atomic(folder / "link", "new")
    assert contents(folder) == {**OLD, "a": "new", "link": "new"}
    assert (folder / "a").stat().st_mode & 0o777 == 0o600


def test_json_has_a_line_for_each_item():
    data = {"format": 1, "tools": [{"name": "天"}, {"name": "b"}], "none": []}
    assert json.loads(json_text(data)) == data
    assert '  {"name": "天"},' in json_text(data).splitlines()
