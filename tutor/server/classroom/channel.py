"""A page's websocket. It reaches only its own kernel, and only with what a widget needs."""

import json
import time
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler

from tutor.server.classroom.door import Visited
from tutor.server.classroom.line import Line

# In bytes. A longer message is refused in words, and one of four times that ends the connection.
LONGEST = {"pupil": 16_000, "projector": 16_000, "teacher": 3_000_000}
MESSAGES_A_SECOND, BURST = 25, 200
TABS = 3
_WIDGET_METHODS = ("custom", "request_state", "request_states")  # and no "update" of a trait


class _WidgetConnection(ZMQChannelsWebsocketConnection):
    def create_stream(self) -> None:
        """Without stdin: a kernel that never reads it keeps some 20 kB for each reload."""
        for name in ("iopub", "shell"):
            connect = getattr(self.kernel_manager, f"connect_{name}")
            self.channels[name] = connect(identity=self.session.bsession)
            self.channels[name].channel = name


class ChannelHandler(KernelWebsocketHandler, Visited):
    line: Line
    kernel_websocket_connection_class = _WidgetConnection

    async def pre_get(self) -> None:
        self.line = self.own_line(self.kernel_id)
        self._limit = LONGEST[self.line.owner.role if self.line.owner else "pupil"]
        self._allowance, self._counted = float(BURST), time.monotonic()
        self._comms: set[str] = set()
        await super().pre_get()  # type: ignore[no-untyped-call]

    @property
    def max_message_size(self) -> int:
        return 4 * self._limit

    async def open(self, kernel_id: str) -> None:
        self.set_nodelay(True)
        self.line.sockets.append(self)
        for oldest in self.line.sockets[:-TABS]:
            oldest.close()
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        if self in self.line.sockets:
            self.line.sockets.remove(self)
        super().on_close()  # type: ignore[no-untyped-call]

    def on_message(self, ws_message: str | bytes) -> None:
        now = time.monotonic()
        self._allowance = (
            min(BURST, self._allowance + (now - self._counted) * MESSAGES_A_SECOND) - 1
        )
        self._counted = now
        if self._allowance < 0:
            self.close(1008, "Too many messages")
            return
        try:
            channel, kind, content = self._read(ws_message)
            if len(ws_message) > self._limit:
                self.line.refuse(content["data"]["content"]["id"], self._limit)
                return
            allowed = channel == "shell" and self._allows(kind, content)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return
        if allowed:
            super().on_message(ws_message)  # type: ignore[no-untyped-call]

    def _read(self, message: str | bytes) -> tuple[str, str, Any]:
        if not self.selected_subprotocol:
            whole = json.loads(message)
            return whole["channel"], whole["header"]["msg_type"], whole["content"]
        # The count of parts comes first. Checking it keeps out buffers, and an endless loop.
        if not isinstance(message, bytes) or int.from_bytes(message[:8], "little") != 6:
            raise ValueError("not a plain message")
        channel, parts = deserialize_msg_from_ws_v1(message)  # type: ignore[no-untyped-call]
        return channel, json.loads(parts[0])["msg_type"], json.loads(parts[3])

    def _allows(self, kind: str, content: Any) -> bool:
        if kind == "comm_msg":
            return content["data"]["method"] in _WIDGET_METHODS
        if kind == "comm_open" and content["target_name"] == "jupyter.widget.control":
            self._comms.add(content["comm_id"])
            return len(self._comms) <= TABS
        if kind == "comm_close":
            return content["comm_id"] in self._comms
        return kind in ("kernel_info_request", "comm_info_request")
