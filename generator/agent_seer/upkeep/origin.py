"""What a set is made with, and whether its specs and rules have changed since."""

from collections.abc import Iterator, Mapping
from importlib.metadata import version

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import SeerError
from agent_seer.files.folder import set_inputs
from agent_seer.jsondata import Json
from agent_seer.model.origin import Origin
from agent_seer.model.suite import Suite
from agent_seer.model.tool import Tool
from agent_seer.specs.defaults import without_lone_defaults
from agent_seer.specs.loading import load_tools
from agent_seer.specs.sources import settings_of, spec_files

#: The packages that can change a set's bytes, and those that can for one sort of source.
_PACKAGES = (
    *("agent-seer", "hypothesis", "hypothesis-jsonschema", "jinja2", "jsonschema-rs"),
    *("markdown-it-py", "networkx", "regex"),
)
_FOR_PYTHON = ("docstring-parser", "pydantic")
_FIRST_FEW = 3
_MEND = "Run seer-gen to bring it up to date, or use it as it is with --allow-stale."


def origin_of(config: Config, rules: Rules) -> Origin:
    has_python = any("python" in setting for setting in settings_of(config))
    packages = sorted((*_PACKAGES, *(_FOR_PYTHON if has_python else ())))
    return Origin(rules.digest, {name: version(name) for name in packages}, config.sensitive)


def version_changes(old: Origin | None, new: Origin | None) -> list[str]:
    before, now = (origin.versions if origin else {} for origin in (old, new))
    changed = (name for name in before if now.get(name, before[name]) != before[name])
    return [f"{name} {before[name]} (now {now[name]})" for name in changed]


def require_current(suite: Suite, config: Config, rules: Rules) -> tuple[str, ...]:
    """Raises if the specs or the rules have changed. Gives a warning if that can't be told."""
    own = {path.resolve() for path in set_inputs(config.out)}
    is_live = any("file" not in setting for setting in settings_of(config))
    if not is_live and all(file.resolve() in own for file in spec_files(config)):
        return ()
    # `--tools` alone reads no rules, so those of the set, which may exclude tools, aren't at hand.
    has_rules = config.tools_folder is None or bool(config.rules)
    has_other_rules = suite.origin is not None and suite.origin.rules != rules.digest
    changes = ["the rules have changed"] if has_rules and has_other_rules else []
    warnings = []
    try:
        read = load_tools(config, rules)[0]
        if has_other_rules and not has_rules:
            read = {name: tool for name, tool in read.items() if name in suite.tools}
        changes += _changes(suite.tools, read, is_live)
    except SeerError as error:
        # A server or a module may need what only the machine that made the set has.
        if is_live:
            warnings.append(f"The set may be stale, since its tools can't be read now: {error}")
        else:
            changes.append(f"the specs can't be read now ({error})")
    if changes:
        more = [f"{len(changes) - _FIRST_FEW:,} more"] if len(changes) > _FIRST_FEW else []
        problem = f"the set is stale: {'; '.join([*changes[:_FIRST_FEW], *more])}"
        raise SeerError(problem, place=str(config.out), mend=_MEND)
    return tuple(warnings)


def _changes(stored: Mapping[str, Tool], read: Mapping[str, Tool], is_live: bool) -> Iterator[str]:
    for name in sorted(stored.keys() | read.keys()):
        if name not in stored or name not in read:
            yield f"{name} is {'new' if name in read else 'gone'}"
            continue
        old, new = _as_specified(stored[name]), _as_specified(read[name])
        if is_live:
            old, new = without_lone_defaults(old, new), without_lone_defaults(new, old)
        if old != new:
            yield f"{name} has changed"


def _as_specified(tool: Tool) -> Json:
    """The fields that come from the specification alone."""
    described = (tool.description, tool.title, tool.operation, dict(tool.annotations))
    return [described, tool.published, tool.returns, tool.declared_links]
