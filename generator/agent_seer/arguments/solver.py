"""The last resort for a value: hypothesis-jsonschema, for schemas that can't be read off."""

import tempfile
import warnings
from dataclasses import dataclass
from functools import cache, lru_cache
from json import loads
from pathlib import Path

from agent_seer.arguments.solvable import solvable
from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema import Node

_EXAMPLES = 60


@dataclass(frozen=True)
class Solved:
    value: Json


@dataclass(frozen=True)
class Unsolved:
    reason: str


def solve(node: Node, *, fixed: JsonObject | None = None) -> Solved | Unsolved:
    """The simplest valid value, and null last. `fixed` pins properties of an object."""
    schema = node.schema
    if fixed:
        pins = {name: {"const": value} for name, value in fixed.items()}
        schema = {"allOf": [schema, {"type": "object", "required": [*fixed], "properties": pins}]}
    answer = _solve(canonical(schema), canonical(node.root.schema))
    return answer if isinstance(answer, Unsolved) else Solved(loads(answer))


@lru_cache(maxsize=1024)
def _solve(schema_text: str, root_text: str) -> str | Unsolved:
    """The value as JSON text, so that no caller can change what is cached."""
    node = Node(loads(schema_text), Node(loads(root_text)))
    failure = Unsolved("no valid value was found")
    # Where the library can't follow a schema, a looser one may still lead to a valid value.
    for loose in (False, True):
        try:
            return canonical(_find(solvable(node, loose=loose), node))
        except _NotFound:
            continue
        except Exception as error:  # The library raises all sorts on schemas it can't read.
            failure = Unsolved(f"the solver can't read the schema ({type(error).__name__})")
    return "null" if node.accepts(None) else failure


class _NotFound(Exception):
    pass


def _find(schema: Json, node: Node) -> Json:
    _keep_storage_out_of_the_way()
    from hypothesis import HealthCheck, Phase, Verbosity, find, settings
    from hypothesis.errors import NoSuchExample, Unsatisfiable
    from hypothesis_jsonschema import from_schema

    _restore_constants()

    def is_wanted(value: Json) -> bool:
        return value is not None and node.accepts(value)

    # Only shrunk results are the same on every Python and beside any other import.
    quiet = settings(
        max_examples=_EXAMPLES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=(Phase.generate, Phase.shrink),
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return find(from_schema(schema), is_wanted, settings=quiet)
        except (NoSuchExample, Unsatisfiable) as error:
            raise _NotFound from error


def _restore_constants() -> None:
    """The library changes its own constants on some schemas, which would spoil later answers."""
    from hypothesis_jsonschema._canonicalise import FALSEY, TRUTHY

    TRUTHY.clear()
    FALSEY.clear()
    FALSEY["not"] = {}


@cache
def _keep_storage_out_of_the_way() -> None:
    """Hypothesis would write `.hypothesis/` into the working folder. Its cache saves seconds."""
    from hypothesis.configuration import set_hypothesis_home_dir

    try:
        folder = Path.home() / ".cache" / "agent-seer" / "hypothesis"
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, RuntimeError):
        folder = Path(tempfile.mkdtemp(prefix="agent-seer-"))
    set_hypothesis_home_dir(folder)
