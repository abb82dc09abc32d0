"""Walking and validating JSON Schema 2020-12. Private: see `agent_seer.__all__`."""

from agent_seer.schema.node import Node

__all__ = ["Node"]
