"""Each case runs in a process of its own, since no worker is forked beside pytest's threads."""

import json
import os
import signal
import subprocess
import sys
import threading
from textwrap import dedent

import pytest

from agent_seer.workers import spread

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="workers are forked")

PREAMBLE = """\
import os, signal, sys, time
from agent_seer.errors import SeerError
from agent_seer.workers import ahead, spread
def away(work):
    with ahead(lambda: iter([work()]), workers=2) as given:
        return next(given)
def results(*arguments):
    with spread(*arguments) as given:
        return list(given)
"""


def started(script, *arguments):
    return subprocess.Popen(
        [sys.executable, "-c", PREAMBLE + dedent(script), *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def printed(script, *arguments):
    out, err = started(script, *arguments).communicate(timeout=120)
    assert not err
    return out.strip()


def test_each_batch_is_given_once_and_the_parent_is_one_of_the_workers():
    script = """
        parent = os.getpid()
        def work(n):
            time.sleep(0.2 if os.getpid() == parent else 0.02)
            return n, os.getpid() == parent
        numbers, places = zip(*results(work, range(20), 2))
        print(sorted(numbers) == list(range(20)), sorted(set(places)))
        print(away(lambda: os.getpid() == parent))
    """
    assert printed(script) == "True [False, True]\nFalse"


def test_forks_work_before_any_result_is_asked_for_and_no_batch_is_lost_or_repeated():
    script = """
        told, tell = os.pipe()
        def work(n):
            return os.write(tell, b".") and n
        with spread(work, range(3000), 3) as given:
            os.read(told, 1)
            print(sorted(given) == list(range(3000)), 1 + len(os.read(told, 9999)))
    """
    assert printed(script) == "True 3000"


def test_nothing_is_forked_beside_another_thread():
    done = threading.Event()
    threading.Thread(target=done.wait).start()
    try:
        with spread(lambda _: os.getpid(), range(3), 2) as results:
            assert set(results) == {os.getpid()}
    finally:
        done.set()


def test_the_first_error_of_a_worker_keeps_its_place_and_mend():
    script = """
        def work(n):
            raise SeerError(f"fault {n}", place="a.j2:3", mend="Mend it.")
        try:
            results(work, range(9), 2)
        except SeerError as error:
            print(error)
    """
    assert printed(script) == "a.j2:3: fault 0. Mend it."


def test_what_a_worker_fails_at_is_done_again_by_the_parent():
    script = """
        parent = os.getpid()
        def work(n):
            time.sleep(0.02)
            return n // (os.getpid() == parent)
        print(sorted(results(work, range(4), 2)), away(lambda: work(5)))
    """
    assert printed(script) == "[0, 1, 2, 3] 5"


def test_steps_that_a_worker_does_not_reach_are_taken_by_the_parent():
    script = """
        parent = os.getpid()
        def steps():
            yield os.getpid() == parent
            yield 7 // (os.getpid() == parent)
        with ahead(steps, workers=2) as results:
            print(next(results), next(results))
    """
    assert printed(script) == "False 7"


def test_chores_are_done_only_while_a_result_is_awaited():
    script = """
        told, tell = os.pipe()
        def chores():
            print("begun")
            os.write(tell, b".")
            while True:
                yield
        with ahead(lambda: iter([1]), workers=1) as results:
            results.meanwhile(chores())
        with ahead(lambda: (os.read(told, 1) for _ in "."), workers=2) as results:
            results.meanwhile(chores())
            print(next(results))
    """
    assert printed(script) == "begun\nb'.'"


def test_the_work_is_done_where_no_process_can_be_started(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    with spread(str, range(3), 2) as results:
        assert list(results) == ["0", "1", "2"]


def test_work_that_raises_stop_iteration_does_not_pass_for_done():
    with pytest.raises(RuntimeError), spread(lambda _: next(iter(())), range(3), 1) as results:
        list(results)


def test_a_killed_worker_is_reported():
    script = """
        try:
            away(lambda: os.kill(os.getpid(), signal.SIGKILL))
        except SeerError as error:
            print(error)
    """
    assert "workers: 1" in printed(script)


SLEEPERS = """
    def work(n):
        os.write(1, b"working\\n")
        time.sleep(600)
    try:
        results(work, range(50), 2)
    except KeyboardInterrupt:
        sys.exit("Aborted!")
"""


@pytest.mark.parametrize(
    ("send", "number", "message"),
    [("killpg", signal.SIGINT, "Aborted!\n"), ("kill", signal.SIGTERM, "")],
)
def test_workers_end_in_silence_with_their_parent(send, number, message):
    process = started(SLEEPERS)
    assert [process.stdout.readline() for _ in range(2)] == ["working\n"] * 2
    getattr(os, send)(process.pid, number)
    # The pipes close only when every process that holds them has ended.
    assert process.communicate(timeout=30)[1] == message


def test_the_files_are_the_same_for_any_number_of_workers(tmp_path):
    tools = []
    for noun in (
        start + end for start in ("bad", "gol", "mir", "tuv") for end in ("an", "on", "el", "ik")
    ):
        key, text = f"{noun}_id", {"type": "string"}
        vague = {"wibble": text, "code": {"type": "string", "pattern": "^Q[X-Z]{2}~$"}}
        for name, required, optional in (
            (f"list_{noun}s", {}, {"limit": {"type": "integer", "maximum": 50}}),
            (f"get_{noun}", {key: text}, {}),
            (f"create_{noun}", {"title": text}, vague),
            (f"update_{noun}", {key: text}, {"state": {"enum": ["open", "closed"]}}),
        ):
            schema = {"type": "object", "properties": required | optional, "required": [*required]}
            tools.append({"name": name, "description": "", "inputSchema": schema})
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    script = """
        import agent_seer
        os.chdir(sys.argv[1])
        forks = []
        os.register_at_fork(after_in_parent=lambda: forks.append(1))
        for workers in (None, 3):
            config = agent_seer.load_config(tools="tools.json", out=str(workers), workers=workers)
            suite = agent_seer.generate(config)
            print(len(forks) > 1)
        print(len({it.reason for it in suite.coverage.notices if it.topic == "needs values"}))
    """
    assert printed(script, tmp_path).split() == ["False", "True", "2"]
    one, three = ({f.name: f.read_bytes() for f in (tmp_path / n).iterdir()} for n in ("None", "3"))
    assert one == three


def test_a_spec_in_a_pipe_is_read_once_so_that_its_fault_is_the_one_reported():
    script = """
        import agent_seer
        reading, writing = os.pipe()
        os.write(writing, b'[{"name": "a"}, }')
        os.close(writing)
        try:
            agent_seer.build(agent_seer.load_config(tools=f"/dev/fd/{reading}", workers=2))
        except SeerError as error:
            print(error)
    """
    assert "not valid JSON" in printed(script)
