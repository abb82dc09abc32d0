"""Ends the program without freeing a generated set's objects one by one, which is slow."""

import atexit
import os
import sys


class QuickExit:
    """Made first of all, since exit handlers run in reverse and none may come after its own."""

    def __init__(self) -> None:
        self._result: object = None
        atexit.register(self._exit)

    def allow(self, result: object) -> None:
        """The command has succeeded, and closed its files. Its result is held to the end."""
        self._result = result

    def _exit(self) -> None:
        if self._result is not None:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(0)
