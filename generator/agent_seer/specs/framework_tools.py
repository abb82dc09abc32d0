"""Asks a framework for the tools of one of its objects."""

import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path

from agent_seer.errors import SeerError
from agent_seer.frameworks.protocol import Described, Framework
from agent_seer.jsondata import Json
from agent_seer.loops import run_to_end
from agent_seer.specs.python_modules import first_line, imported


def context_of(settings: Mapping[str, Json], folder: Path) -> object:
    """The object that `context` names, if any."""
    if "context" not in settings:
        return None
    return imported(settings["context"], folder, place="agent.context")


def described_by(
    framework: Framework, value: object, context: object, place: str
) -> list[Described]:
    try:
        with redirect_stdout(sys.stderr):
            return run_to_end(framework.tools(value, context))
    except SeerError as error:
        raise SeerError(error.problem, place=place, mend=error.mend) from None
    except Exception as error:  # Listing runs the user's code, and may start a server.
        cause = f"{type(error).__name__}: {first_line(error)}"
        problem = f"the tools of this {type(value).__name__} can't be listed ({cause})"
        mend = "If they depend on the context of a run, name one in `agent.context`."
        raise SeerError(problem, place=place, mend=mend if context is None else "") from None
