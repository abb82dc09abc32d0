"""What tools do, and how they feed each other. Private: see `agent_seer.__all__`."""
