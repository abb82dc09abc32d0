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
from agent_seer.workers import spread
def results(*arguments):
    return list(spread(*arguments))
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


def test_batches_are_done_in_other_processes_and_come_back_in_order():
    script = """
        done = results(lambda n: (n, os.getpid()), range(40), 2)
        print([n for n, _ in done] == [*range(40)], os.getpid() in {pid for _, pid in done})
    """
    assert printed(script) == "True False"


def test_nothing_is_forked_beside_another_thread():
    done = threading.Event()
    threading.Thread(target=done.wait).start()
    pids = set(spread(lambda _: os.getpid(), range(8), 2))
    done.set()
    assert pids == {os.getpid()}


def test_the_first_error_of_a_worker_keeps_its_place_and_mend():
    script = """
        def work(n):
            if n > 4:
                raise SeerError(f"bad {n}", place="a.yaml:3", mend="Mend it.")
        try:
            results(work, range(20), 2)
        except SeerError as error:
            print(error)
    """
    assert printed(script) == "a.yaml:3: bad 5. Mend it."


def test_a_killed_worker_is_reported():
    script = """
        try:
            results(lambda _: os.kill(os.getpid(), signal.SIGKILL), range(4), 2)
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
        print(any(it.doubts for it in suite.scenarios))
    """
    assert printed(script, tmp_path).split() == ["False", "True", "True"]
    one, three = ({f.name: f.read_bytes() for f in (tmp_path / n).iterdir()} for n in ("None", "3"))
    assert one == three
