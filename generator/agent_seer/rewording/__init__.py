"""The optional pass in which a language model rewords tasks."""
