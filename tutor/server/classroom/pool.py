"""Kernels whose page is rendered before anyone asks. The pool is filled once for each lesson."""

import asyncio
import json
import logging
import os
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from tutor.language.words import Words
from tutor.server.classroom.line import Line, Owner
from tutor.server.kernels import ATTEMPTS, Kernels
from tutor.server.network import LOOPBACK
from tutor.server.pages import renderer_of

MAX_KERNELS = 70  # for pupils; the teacher's two pages are never refused
LONGEST_LINE = 20_000_000
FLUSH = "<!-- flush -->"
_NOTEBOOK = "page.ipynb"
_START_SECONDS = 60
_GONE_SECONDS = 60  # after which a silent page gives way to a new one, if there is no room
_log = logging.getLogger(__name__)


class FullError(Exception):
    """There is no kernel for one more page."""


class Pool:
    def __init__(self, settings: dict[str, Any], words: Words, acted: Callable[[], None]) -> None:
        self._settings, self._words, self._acted = settings, words, acted
        self._kernels: Kernels = settings["kernel_manager"]
        self.lines: dict[str, Line] = {}  # those that are ready, by kernel
        self.head = ""  # what every page begins with
        self._tickets: dict[str, Line] = {}
        self._waiting: dict[Owner, asyncio.Future[Line]] = {}
        self._starting = 0
        # More at once would only make the first pages as late as the last.
        self._turns = asyncio.Semaphore(max(2, os.cpu_count() or 2) + 1)
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        self._server = await asyncio.start_server(self._relay, LOOPBACK, 0, limit=LONGEST_LINE)

    async def close(self) -> None:
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for line in self._tickets.values():
            if line.writer:
                line.writer.close()

    def fill(self, total: int) -> None:
        for _ in range(min(total, MAX_KERNELS + 2) - len(self.lines) - self._starting):
            self._start()

    def line_of(self, owner: Owner) -> Line | None:
        return next((line for line in self.lines.values() if line.owner == owner), None)

    def reserve(self, owner: Owner) -> "asyncio.Future[Line]":
        """Counts the page at once, so that many that ask together cannot pass the limit."""
        if owner in self._waiting:
            return self._waiting[owner]
        promise: asyncio.Future[Line] = asyncio.get_running_loop().create_future()
        if line := self.line_of(owner):
            promise.set_result(line)
            return promise
        if owner.role == "pupil":
            self._make_room()
        self._waiting[owner] = promise
        self._hand_out()
        if len(self._waiting) > self._starting:
            self._start()
        return promise

    def stop(self, line: Line) -> None:
        self.lines.pop(line.kernel_id, None)
        if self._tickets.pop(line.ticket, None):
            for socket in list(line.sockets):
                socket.close()
            self._spawn(self._end(line))

    def _make_room(self) -> None:
        taken = [line for line in self.lines.values() if line.owner and line.owner.role == "pupil"]
        if len(taken) + sum(owner.role == "pupil" for owner in self._waiting) >= MAX_KERNELS:
            silent = min(taken, key=lambda line: line.heard, default=None)
            if silent is None or time.monotonic() - silent.heard < _GONE_SECONDS:
                raise FullError
            self.stop(silent)

    def _hand_out(self) -> None:
        free = [line for line in self.lines.values() if line.owner is None]
        queue = sorted(self._waiting, key=lambda owner: owner.role == "pupil")
        for owner, line in zip(queue, free, strict=False):
            line.owner, line.heard = owner, time.monotonic()
            self._waiting.pop(owner).set_result(line)

    def _start(self) -> None:
        self._starting += 1
        self._spawn(self._add())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _add(self) -> None:
        async with self._turns:
            for _ in range(ATTEMPTS):
                line = Line()
                self._tickets[line.ticket] = line
                try:
                    await asyncio.wait_for(self._prepare(line), _START_SECONDS)
                except Exception as error:
                    _log.warning("A kernel did not start: %r", error)
                    self.stop(line)
                if line.ticket in self._tickets:
                    self.lines[line.kernel_id] = line
                    break
        self._starting -= 1
        self._hand_out()
        while len(self._waiting) > self._starting:
            self._waiting.popitem()[1].set_exception(FullError())

    async def _prepare(self, line: Line) -> None:
        port = self._server.sockets[0].getsockname()[1]
        line.kernel_id = await self._kernels.fresh("", [], CARD_TUTOR_LINE=f"{port} {line.ticket}")
        renderer = await renderer_of(_NOTEBOOK, self._settings)
        renderer.resources["page"] = {
            "is_app": True,
            "in_class": True,
            "lang": self._words.lang,
            "title": "Card Tutor",
            "loading": self._words.say("Shuffling the cards …"),
        }
        kernel = self._kernels.get_kernel(line.kernel_id)
        try:
            html = await renderer.generate_content_str(line.kernel_id, kernel)
        finally:
            if renderer.kernel_started:
                renderer.executor.kc.stop_channels()
        if "widget-view" not in html:
            raise RuntimeError("the page has no widget")
        await line.connected.wait()
        self._kernels.leave_unwatched(line.kernel_id)
        self.head, _, line.html = html.partition(FLUSH)

    async def _end(self, line: Line) -> None:
        if line.writer:
            line.writer.close()
        with suppress(Exception):  # it may be dead already
            await self._kernels.discard(line.kernel_id, now=True)

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = None
        with suppress(OSError, ValueError, asyncio.CancelledError):
            ticket = await asyncio.wait_for(reader.readline(), _START_SECONDS)
            known = self._tickets.get(ticket.decode().strip())
            if known and known.writer is None:
                line, known.writer = known, writer
                line.connected.set()
                while intent := await reader.readline():
                    line.answer(json.loads(intent))
                    self._acted()
        writer.close()
        if line and self._server.is_serving():
            self.stop(line)
