"""Getting rewrites, each only once: from a server, several at a time, or from a function."""

import asyncio
import threading
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from agent_seer.errors import SeerError
from agent_seer.evaluation.messages import text_of
from agent_seer.jsondata import Json, digest
from agent_seer.llm.api import ChatError
from agent_seer.llm.endpoint import Endpoint
from agent_seer.model.endings import is_whole
from agent_seer.rewording.cache import Cache
from agent_seer.rewording.prompts import Prompt

Progress: TypeAlias = Callable[[int, int], None]

CONCURRENCY = 4
#: So many failures in a row mean that the fault lies with the server, not with the requests.
_PATIENCE = 20
#: Seconds for which answers already on their way are awaited after Ctrl-C or a fatal error.
_GRACE = 5


class Patience:
    """Counts the failures in a row, and ends the run once there are too many."""

    def __init__(self, place: str, most: float, advice: str = "") -> None:
        self._place = place
        self._advice = advice
        self._most = min(most, _PATIENCE)
        self._failures = 0

    def failed(self, why: str) -> None:
        self._failures += 1
        if self._failures >= self._most:
            mend = f"{self._advice}Check the server, `parameters`, `timeout` and `concurrency`."
            raise SeerError(f"every request fails ({why})", place=self._place, mend=mend) from None

    def succeeded(self) -> None:
        self._failures = 0


def call_each(
    reworder: Callable[[str], str], texts: Iterable[str], progress: Progress
) -> dict[str, str]:
    answers = dict.fromkeys(texts, "")
    for done, text in enumerate(answers, 1):
        answer: object = reworder(text)
        if not isinstance(answer, str):
            problem = f"the reworder returned {type(answer).__name__}, not a text"
            raise SeerError(problem, mend="Pass a plain function from a text to a text.")
        answers[text] = answer
        progress(done, len(answers))
    return answers


def key_of(prompt: Prompt, settings: Mapping[str, Json]) -> str:
    """All that decides an answer. The server's address doesn't, so a cache outlives a move."""
    return digest([settings.get("model"), settings.get("parameters", {}), prompt], 16)


def fill(
    cache: Cache, prompts: Mapping[str, Prompt], settings: Mapping[str, Json], progress: Progress
) -> dict[str, str]:
    """Asks for each answer that the cache lacks. Gives the error for each that stays lacking."""
    lacking = {key: prompt for key, prompt in prompts.items() if cache.get(key) is None}
    endpoint, patience = Endpoint(settings, place="reword"), Patience("reword", len(prompts))
    batch = _Batch(endpoint, patience, cache, lacking, progress)
    # In a thread, because the caller may have an event loop running, as a notebook does.
    with cache.opened(), ThreadPoolExecutor(1) as pool:
        try:
            pool.submit(asyncio.run, batch.run(settings.get("concurrency", CONCURRENCY))).result()
        finally:
            batch.stop.set()
    return batch.errors


class _Batch:
    def __init__(
        self,
        endpoint: Endpoint,
        patience: Patience,
        cache: Cache,
        prompts: Mapping[str, Prompt],
        progress: Progress,
    ) -> None:
        self.stop = threading.Event()
        self.errors: dict[str, str] = {}
        self._patience = patience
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
            self.errors[key] = str(error)
            self._patience.failed(str(error))
            return
        self._patience.succeeded()
        text = text_of(reply.message.get("content")) if is_whole(reply.finish_reason) else ""
        self._cache.add(key, prompt[-1]["content"], text)
