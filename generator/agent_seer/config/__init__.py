"""seer.yaml and the rule files. Private: see `agent_seer.__all__`."""
