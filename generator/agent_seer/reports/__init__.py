"""Terminal and HTML reports. Private: see `agent_seer.__all__`."""
