"""The class's server: its settings, its few routes, and what runs beside them."""

import asyncio
import gc
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec
from tornado.web import RequestHandler
from traitlets.config import Config

from tutor.classroom.school import School
from tutor.language.words import Words
from tutor.server.app import TutorServer
from tutor.server.classroom.assets import packed
from tutor.server.classroom.channel import ChannelHandler
from tutor.server.classroom.door import (
    AliveHandler,
    ClassPageHandler,
    Guesses,
    JoinHandler,
    OwnKernelHandler,
)
from tutor.server.classroom.hub import Hub
from tutor.server.kernels import ThisPython
from tutor.server.network import EVERYWHERE, LOOPBACK
from tutor.server.settings import one_learner

# Voilà's own routes take any path. These take none that leads out of a folder.
_PART = r"[\w@-][\w@.-]*"
_SCRIPTS = {
    "/voila/templates/(.*)": rf"/voila/templates/(\w+/static/{_PART})",
    "/voila/static/(.*)": rf"/voila/static/({_PART})",
    "/voila/labextensions/(.*)": rf"/voila/labextensions/((?:{_PART}/)+{_PART})",
}


class SmallKernels(ThisPython):
    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        module = "tutor.server.classroom.small_kernel"
        argv = [sys.executable, "-P", "-m", module, "-f", "{connection_file}", "--log-level=ERROR"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")


def whole_class() -> Config:
    config = one_learner(Path(__file__).parent)
    config.VoilaConfiguration.kernel_spec_manager_class = SmallKernels
    # The pool ends and replaces kernels itself, and a page that has missed a frame asks again.
    config.MappingKernelManager = Config(cull_idle_timeout=0, buffer_offline_messages=False)
    config.KernelManager.autorestart = False
    config.Kernels.warm_imports = []
    return config


class ClassServer(TutorServer):
    def __init__(self, school: School, words: Words, pages: int | None, config: Config) -> None:
        super().__init__(config=config)
        self._school, self._words, self._pages = school, words, pages
        # Jupyter's own cookie lapses with each restart, and says nothing of who anyone is here.
        self.log.addFilter(lambda record: "login cookie" not in str(record.msg))

    def init_settings(self) -> dict[str, Any]:
        return super().init_settings() | {
            # Pupils come by any of this computer's addresses. Cookies, which are tied to the
            # address, keep out a site that rebinds its name to us.
            "allow_remote_access": True,
            "guesses": Guesses(),
            "log_function": self._log_failure,
        }

    def init_handlers(self) -> list[Any]:
        return [
            *(
                (_SCRIPTS[pattern], packed(handler), *options)
                for pattern, handler, *options in super().init_handlers()
                if pattern in _SCRIPTS
            ),
            ("/", ClassPageHandler, {"role": "pupil"}),
            ("/teacher", ClassPageHandler, {"role": "teacher"}),
            ("/projector", ClassPageHandler, {"role": "projector"}),
            ("/join", JoinHandler),
            (r"/alive/([\w-]+)", AliveHandler),
            (r"/api/kernels/([\w-]+)", OwnKernelHandler),
            (r"/voila/api/shutdown/([\w-]+)", OwnKernelHandler),
            (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", ChannelHandler),
        ]

    @asynccontextmanager
    async def running(self, listener: socket.socket) -> AsyncIterator[str]:
        host, port = listener.getsockname()
        settings = self.app.settings
        hub = Hub(self._school, settings, self._words, (host, port), self._pages)
        settings["hub"] = hub
        await hub.pool.open()
        gc.freeze()  # going through Jupyter's own objects would hold up the whole class
        task = asyncio.create_task(hub.run())
        try:
            here = LOOPBACK if host == EVERYWHERE else host
            yield f"http://{here}:{port}/teacher?key={self._school.settings.secret}"
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task
            await hub.pool.close()

    def _log_failure(self, handler: RequestHandler) -> None:
        """Refusals are everyday, and an address may hold the teacher's key."""
        if handler.get_status() == 500:
            self.log.error("The request for %s failed", handler.request.path)
