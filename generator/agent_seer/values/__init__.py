"""Believable values for a parameter, and arguments whose values agree."""
