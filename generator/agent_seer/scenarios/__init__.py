"""Skeletons: what each scenario tests, before it has words. Private: see `agent_seer.__all__`."""
