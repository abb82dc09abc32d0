"""Other tools' formats. Private: see `agent_seer.__all__`."""
