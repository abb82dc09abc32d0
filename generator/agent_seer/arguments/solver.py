"""The last resort for a value: hypothesis-jsonschema, for schemas that can't be read off."""

import os
import tempfile
import warnings
from dataclasses import dataclass
from functools import cache, lru_cache
from json import loads
from pathlib import Path
from typing import TYPE_CHECKING

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema import Node

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

_EXAMPLES = 60
#: The characters of JSON that the library may draw to find a value, and to make it the simplest.
MAX_WORK_TO_FIND = 20_000
MAX_WORK_TO_SHRINK = 400_000
#: What a draw counts as that the library gives up, and so never shows.
_WORK_OF_A_MISS = 100
#: A schema that any working solver gives this value for.
_PROBE: JsonObject = {
    "type": "object",
    "required": ["code", "counts"],
    "properties": {
        "code": {"type": "string", "pattern": "^[A-Z]{2}$"},
        "counts": {"type": "array", "minItems": 1, "items": {"type": "integer", "minimum": 5}},
    },
}
_PROBE_VALUE = {"code": "AA", "counts": [5]}


@dataclass(frozen=True)
class Solved:
    value: Json


@dataclass(frozen=True)
class Unsolved:
    reason: str


def solve(node: Node, *, fixed: JsonObject | None = None) -> Solved | Unsolved:
    """The simplest valid value, and null last. `fixed` pins properties of an object.

    Raises SeerError if the fault lies with the libraries, and not with the schema.
    """
    schema = node.schema
    if fixed:
        # Pins differ from call to call, so only this answer can be cached for all of them.
        if isinstance(unpinned := solve(node), Unsolved):
            return unpinned
        pins = {name: {"const": value} for name, value in fixed.items()}
        schema = {"allOf": [schema, {"type": "object", "required": [*fixed], "properties": pins}]}
    text = canonical(schema)
    answer = _solve(text, canonical(node.root.schema) if '"$ref"' in text else "true")
    return answer if isinstance(answer, Unsolved) else Solved(loads(answer))


@lru_cache(maxsize=1024)
def _solve(schema_text: str, root_text: str) -> str | Unsolved:
    """The value as JSON text, so that no caller can change what is cached."""
    from agent_seer.arguments.solvable import solvable  # Slow to import, and seldom needed.

    node = Node(loads(schema_text), Node(loads(root_text)))
    failure = Unsolved("no valid value was found")
    # Where the library can't follow a schema, a looser one may still lead to a valid value.
    tried = []
    for lean, loose in ((True, False), (False, False), (False, True)):
        try:
            if (schema := solvable(node, loose=loose, lean=lean)) not in tried:
                tried.append(schema)
                return canonical(_find(schema, node))
        except _NotFound:
            continue
        except _Spent:
            failure = Unsolved("no valid value was found within the solver's limit on work")
        except MemoryError:  # It says nothing of the schema.
            raise
        except Exception as error:  # The library raises all sorts on schemas it can't read.
            failure = Unsolved(f"the solver can't read the schema ({type(error).__name__})")
    _require_a_working_solver()
    return "null" if node.accepts(None) else failure


def _require_a_working_solver() -> None:
    """A broken one would pass for many hard schemas, and the set would shrink unnoticed."""
    try:
        if (value := _find(_PROBE, Node(_PROBE))) == _PROBE_VALUE:
            return
        cause = f"it gives {canonical(value)} as the simplest value of a plain schema"
    except (Exception, _Spent) as error:
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
    mend = "Install versions of hypothesis and hypothesis-jsonschema that `pip check` accepts."
    raise SeerError(f"the solver doesn't work ({cause})", mend=mend)


class _NotFound(Exception):
    pass


class _Found(Exception):
    """Holds the value. The library shrinks whatever makes a test raise."""


class _Spent(BaseException):
    """No `Exception`, which the library would take for a finding and start to shrink."""


def _find(schema: Json, node: Node) -> Json:
    _keep_storage_out_of_the_way()
    from hypothesis import HealthCheck, Phase, Verbosity, given, settings
    from hypothesis.errors import Unsatisfiable
    from hypothesis.strategies import composite
    from hypothesis_jsonschema import from_schema

    from agent_seer.arguments.matching_texts import matching_texts
    from agent_seer.arguments.solvable import DRAWN_ONLY, drawn_formats

    spent, allowed = 0, MAX_WORK_TO_FIND

    @composite
    def counted(draw: "DrawFn", values: "SearchStrategy[Json]") -> Json:
        """`max_examples` counts neither the size of a draw nor the draws that are filtered out."""
        nonlocal spent
        work = _WORK_OF_A_MISS
        try:
            value = draw(values)
            work = len(canonical(value))
            return value
        finally:
            spent += work
            if spent > allowed:
                raise _Spent

    # Not `find`, which refuses the strategies for objects in some versions.
    def search(value: Json) -> None:
        nonlocal allowed
        if value is not None and node.accepts(value):
            allowed = MAX_WORK_TO_SHRINK
            raise _Found(value)

    # Only shrunk results are the same on every Python and beside any other import.
    quiet = settings(
        max_examples=_EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        verbosity=Verbosity.quiet,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        formats = {it: matching_texts(it.removeprefix(DRAWN_ONLY)) for it in drawn_formats(schema)}
        values = from_schema(schema, custom_formats=formats or None)
        try:
            quiet(given(counted(values))(search))()
        except _Found as found:
            return found.args[0]
        except Unsatisfiable:
            pass
    raise _NotFound


@cache
def _keep_storage_out_of_the_way() -> None:
    """Hypothesis would write `.hypothesis/` into the working folder. Its cache saves seconds."""
    try:
        folder = Path.home() / ".cache" / "agent-seer" / "hypothesis"
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        folder = Path(tempfile.mkdtemp(prefix="agent-seer-"))
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(folder))
