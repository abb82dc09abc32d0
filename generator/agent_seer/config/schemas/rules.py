"""The sections of a rule file."""

from typing import Annotated

from agent_seer.config.schemas import reading
from agent_seer.config.schemas.common import HAS_KEYS
from agent_seer.config.schemas.grading import Grading
from agent_seer.config.schemas.prose import Prose
from agent_seer.config.schemas.scenarios import (
    Faults,
    ForbiddenLink,
    Link,
    OffTopic,
    Policy,
    Workflow,
)
from agent_seer.config.schemas.tools import ToolRule
from agent_seer.config.schemas.words import Language, Learning, Lint, Markdown, Nouns, Rewording

#: The built-in keys that a rule file can't remove.
NEEDED = ("faults.*", *reading.NEEDED)


class RuleFile(reading.Reading, total=False):
    tools: dict[str, ToolRule]
    """Rules for tools, by name or glob."""
    links: list[Link]
    """Links to add. They outrank inferred ones."""
    forbid_links: list[Annotated[ForbiddenLink, HAS_KEYS]]
    """Links to drop. A key that is left out matches everything."""
    workflows: dict[str, Workflow]
    """Tasks with a condition: check something, then act or hold back; or of several steps."""
    policies: dict[str, Policy]
    """What the agent must keep to: confirm first, never do, or call something first."""
    faults: Faults
    """What a tool says in a fault scenario."""
    off_topic: dict[str, OffTopic]
    """Requests that no tool fits, by language."""
    nouns: Nouns
    """How English nouns inflect."""
    languages: dict[str, Language]
    """The languages that tasks can be written in."""
    prose: Prose
    """Patterns for the constraints that descriptions state in words."""
    markdown: Markdown
    """The words that Markdown reference pages use, in lower case."""
    lint: Lint
    """What `seer-gen lint` knows, and which findings it keeps quiet about."""
    reword: dict[str, Rewording]
    """For each language, what the models that reword and check are told."""
    grading: Grading
    """The words that grading knows."""
    learning: Learning
    """What `learn` and `probe` go by."""
