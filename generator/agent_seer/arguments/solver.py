"""The last resort for a value: hypothesis-jsonschema, for schemas that can't be read off."""

import gc
import re
import tempfile
import warnings
from dataclasses import dataclass
from functools import cache, lru_cache
from json import loads
from pathlib import Path
from typing import TYPE_CHECKING

from agent_seer.jsondata import Json, JsonObject, canonical
from agent_seer.schema import Node

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

_EXAMPLES = 60
#: The choices (a character, a number, one more item) that the library may draw to find a value,
#: and then to make it the simplest.
MAX_CHOICES_TO_FIND = 5_000
MAX_CHOICES_TO_SHRINK = 100_000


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
        # Pins differ from call to call, so only this answer can be cached for all of them.
        if isinstance(unpinned := solve(node), Unsolved):
            return unpinned
        pins = {name: {"const": value} for name, value in fixed.items()}
        schema = {"allOf": [schema, {"type": "object", "required": [*fixed], "properties": pins}]}
    answer = _solve(canonical(schema), canonical(node.root.schema))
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
        except Exception as error:  # The library raises all sorts on schemas it can't read.
            failure = Unsolved(f"the solver can't read the schema ({type(error).__name__})")
    return "null" if node.accepts(None) else failure


class _NotFound(Exception):
    pass


class _Spent(BaseException):
    """No `Exception`, which the library would take for a finding and start to shrink."""


def _find(schema: Json, node: Node) -> Json:
    _keep_storage_out_of_the_way()
    _spare_a_full_collection()
    from hypothesis import HealthCheck, Phase, Verbosity, find, settings
    from hypothesis.control import current_build_context
    from hypothesis.errors import NoSuchExample, Unsatisfiable
    from hypothesis.strategies import composite
    from hypothesis_jsonschema import from_schema

    from agent_seer.arguments.solvable import DRAWN_ONLY, drawn_formats

    _restore_constants()

    spent, allowed = 0, MAX_CHOICES_TO_FIND

    @composite
    def counted(draw: "DrawFn", values: "SearchStrategy[Json]") -> Json:
        """`max_examples` counts neither the size of a draw nor the draws that are filtered out."""
        nonlocal spent
        data = current_build_context().data
        try:
            return draw(values)
        finally:
            spent += len(data.nodes)
            if spent > allowed:
                raise _Spent

    def is_wanted(value: Json) -> bool:
        nonlocal allowed
        if wanted := value is not None and node.accepts(value):
            allowed = MAX_CHOICES_TO_SHRINK
        return wanted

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
        formats = {name: _texts(name.removeprefix(DRAWN_ONLY)) for name in drawn_formats(schema)}
        values = from_schema(schema, custom_formats=formats or None)
        try:
            return find(counted(values), is_wanted, settings=quiet)
        except (NoSuchExample, Unsatisfiable) as error:
            raise _NotFound from error


def _texts(pattern: str) -> "SearchStrategy[str]":
    """As `from_regex`, without its check of each text by `re`."""
    from hypothesis.strategies import characters, just, text, tuples
    from hypothesis.strategies._internal.regex import base_regex_strategy

    start = base_regex_strategy(re.compile(pattern), alphabet=characters(codec="utf-8"))
    return tuples(start, just("") if pattern.endswith("$") else text()).map("".join)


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


@cache
def _spare_a_full_collection() -> None:
    """Hypothesis's first run looks through every object there is, unless they are frozen."""
    from hypothesis.internal.entropy import deterministic_PRNG

    was_frozen = gc.get_freeze_count()
    gc.freeze()
    try:
        with deterministic_PRNG():
            pass
    finally:
        if not was_frozen:
            gc.unfreeze()
