"""Everything that an output folder holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from agent_seer.model.coverage import Coverage
from agent_seer.model.graph import Graph
from agent_seer.model.notice import Notice
from agent_seer.model.origin import Origin
from agent_seer.model.scenario import Scenario
from agent_seer.model.tool import Tool


@dataclass(frozen=True)
class Suite:
    """Tools are sorted by name, and scenarios by id."""

    tools: Mapping[str, Tool]
    scenarios: tuple[Scenario, ...] = ()
    graph: Graph = field(default_factory=Graph)
    coverage: Coverage = field(default_factory=Coverage)
    #: None where the folder doesn't say.
    origin: Origin | None = None
    #: How rewording went in this run. It isn't stored, so that rewording changes only messages.
    rewording: tuple[Notice, ...] = field(default=(), compare=False)
