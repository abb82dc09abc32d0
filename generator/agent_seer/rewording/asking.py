"""Getting rewrites from a server: several at a time, and each only once."""

import asyncio
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from agent_seer.errors import SeerError
from agent_seer.jsondata import Json, JsonObject, digest
from agent_seer.llm import ChatError, Endpoint
from agent_seer.model.endings import is_whole
from agent_seer.rewording.cache import Cache

#: Chat messages, the last of which holds the text to reword.
Prompt: TypeAlias = Sequence[JsonObject]
Progress: TypeAlias = Callable[[int, int], None]

_CONCURRENCY = 4
#: So many failures in a row mean that the fault lies with the server, not with the requests.
_PATIENCE = 20
#: Seconds for which answers already on their way are awaited after Ctrl-C or a fatal error.
_GRACE = 5


def key_of(prompt: Prompt, settings: Mapping[str, Json]) -> str:
    """All that decides an answer. The server's address doesn't, so a cache outlives a move."""
    return digest([settings.get("model"), settings.get("parameters", {}), prompt], 16)


def fill(
    cache: Cache, prompts: Mapping[str, Prompt], settings: Mapping[str, Json], progress: Progress
) -> None:
    """Ask for each answer that the cache lacks. One whose request fails stays lacking."""
    lacking = {key: prompt for key, prompt in prompts.items() if cache.get(key) is None}
    if not lacking:
        return
    batch = _Batch(Endpoint(settings, place="reword"), cache, lacking, progress)
    # Also shows that the cache can be written before anything is paid for.
    cache.tidy()
    try:
        # In a thread, because the caller may have an event loop running, as a notebook does.
        with ThreadPoolExecutor(1) as pool:
            try:
                work = batch.run(settings.get("concurrency", _CONCURRENCY))
                pool.submit(asyncio.run, work).result()
            finally:
                batch.stop.set()
    finally:
        cache.tidy()
    if batch.failures_in_a_row == len(prompts):
        raise batch.given_up()


class _Batch:
    def __init__(
        self, endpoint: Endpoint, cache: Cache, prompts: Mapping[str, Prompt], progress: Progress
    ) -> None:
        self.stop = threading.Event()
        self.failures_in_a_row = 0
        self._last_failure = ""
        self._endpoint = endpoint
        self._cache = cache
        self._waiting = iter(prompts.items())
        self._done = 0
        self._total = len(prompts)
        self._progress = progress

    async def run(self, concurrency: int) -> None:
        self._progress(0, self._total)
        async with self._endpoint:
            workers = [asyncio.create_task(self._work()) for _ in range(concurrency)]
            while not (self.stop.is_set() or all(worker.done() for worker in workers)):
                await asyncio.wait(workers, timeout=0.05)
            await asyncio.wait(workers, timeout=_GRACE)
            for worker in workers:
                worker.cancel()
            for outcome in await asyncio.gather(*workers, return_exceptions=True):
                if isinstance(outcome, Exception):
                    raise outcome

    def given_up(self) -> SeerError:
        problem = f"every request fails ({self._last_failure})"
        mend = "Check the server, `parameters`, `timeout` and `concurrency`, then run again."
        return SeerError(problem, place="reword", mend=mend)

    async def _work(self) -> None:
        try:
            while not self.stop.is_set() and (job := next(self._waiting, None)):
                await self._ask(*job)
                self._done += 1
                self._progress(self._done, self._total)
        except Exception:
            self.stop.set()
            raise

    async def _ask(self, key: str, prompt: Prompt) -> None:
        try:
            reply = await self._endpoint.chat(prompt)
        except ChatError as error:
            self.failures_in_a_row += 1
            self._last_failure = str(error)
            if self.failures_in_a_row >= _PATIENCE:
                raise self.given_up() from None
            return
        self.failures_in_a_row = 0
        content = reply.message.get("content")
        is_usable = isinstance(content, str) and is_whole(reply.finish_reason)
        self._cache.add(key, prompt[-1]["content"], str(content) if is_usable else "")
