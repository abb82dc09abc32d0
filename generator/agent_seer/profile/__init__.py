"""The one stage that reads names and prose, into facts that each have a basis."""
