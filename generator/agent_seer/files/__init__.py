"""Reading files, and replacing them atomically. Private: see `agent_seer.__all__`."""
