"""An agent that is a program. It runs once a turn, and finds the tools on an MCP server."""

import asyncio
import json
import os
import re
import shutil
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import Agent, Setting, TakeTurn, Trouble
from agent_seer.evaluation.server import Host, hosting, require_mcp
from agent_seer.evaluation.session import Session
from agent_seer.secrecy import redacted

_PLACEHOLDER = re.compile(r"\{(task|env|messages|mcp_url|mcp_config)\}")
_LONGEST_COMPLAINT = 300
_IF_IDLE = (
    "The command made no call at all. Check that it takes its tools from {mcp_url} or "
    "{mcp_config}: any that it has of its own run for real, and are not scored."
)


def configured(setting: Setting) -> Agent:
    require_mcp()
    settings, folder = setting.config.agent, setting.config.folder
    program, *arguments = settings["command"]
    found = shutil.which(folder.absolute() / program if Path(program).name != program else program)
    if found is None:
        mend = "Put it on PATH, or give its path from seer.yaml's folder, and make it executable."
        raise SeerError(f"there is no program {program!r}", place="agent.command", mend=mend)
    if not (working := folder / settings.get("cwd", "")).is_dir():
        raise SeerError(f"there is no folder {working}", place="agent.cwd")
    return Agent(_opened([str(found), *arguments], working), _IF_IDLE)


@asynccontextmanager
async def _opened(command: Sequence[str], folder: Path) -> AsyncIterator[TakeTurn]:
    async with hosting() as host:
        yield partial(_take_turn, command, folder, host)


async def _take_turn(command: Sequence[str], folder: Path, host: Host, session: Session) -> None:
    with host.offer(session) as url, TemporaryDirectory(prefix="seer-") as name:
        scratch = Path(name)
        given = _handed_over(session, url, scratch)
        arguments = [_PLACEHOLDER.sub(lambda found: given[found[1]], word) for word in command]
        environment = {**os.environ, "PWD": str(folder.absolute())}
        environment |= {f"SEER_{key.upper()}": text for key, text in given.items()}
        status = await _run(arguments, environment, folder, scratch)
        said, complaint = (
            (scratch / n).read_text("utf-8", "replace").strip() for n in ("out", "err")
        )
    if status:
        raise Trouble(
            f"the command exited with {status}: {redacted(complaint)[-_LONGEST_COMPLAINT:]}"
        )
    session.reply(said)


def _handed_over(session: Session, url: str, scratch: Path) -> dict[str, str]:
    servers = {"mcpServers": {"seer": {"type": "http", "url": url}}}
    (scratch / "in").write_text(session.request, "utf-8")
    (scratch / "mcp.json").write_text(json.dumps(servers), "utf-8")
    (scratch / "messages.json").write_text(json.dumps(session.messages), "utf-8")
    return {
        "task": session.request,
        "env": session.instructions,
        "messages": str(scratch / "messages.json"),
        "mcp_url": url,
        "mcp_config": str(scratch / "mcp.json"),
    }


async def _run(
    arguments: list[str], environment: dict[str, str], folder: Path, scratch: Path
) -> int:
    """Its streams are files, since a child that it leaves behind would hold a pipe open."""
    with (
        (scratch / "in").open("rb") as given,
        (scratch / "out").open("wb") as out,
        (scratch / "err").open("wb") as err,
    ):
        try:
            process = await asyncio.create_subprocess_exec(
                *arguments,
                stdin=given,
                stdout=out,
                stderr=err,
                cwd=folder,
                env=environment,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise Trouble(f"the command couldn't be started: {error}") from None
    try:
        return await process.wait()
    finally:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
