"""Readers that turn tool specifications into tools. Private: see `agent_seer.__all__`."""
