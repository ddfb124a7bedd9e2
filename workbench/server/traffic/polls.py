"""Lets a busy server fall behind gently.

A `run_every` timer asks whether or not its last question was answered, and each new run throws away what the
one before had still to send. A server that could not keep up with a class would then show nobody anything.
"""

from google.protobuf.message import DecodeError  # type: ignore[import-untyped]
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg


class OnePollAtATime:
    """Drops a timer's request while its last one is unanswered. What a person did is never dropped."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        unanswered: set[str] = set()

        async def receiving() -> Message:
            while True:
                message = await receive()
                fragment = _polled_fragment(message)
                if fragment not in unanswered:
                    unanswered.update(filter(None, [fragment]))
                    return message

        async def sending(message: Message) -> None:
            if unanswered and ForwardMsg.FromString(message.get("bytes") or b"").HasField("script_finished"):
                unanswered.clear()
            await send(message)

        await self.app(scope, receiving, sending)


def _polled_fragment(message: Message) -> str | None:
    try:
        request = BackMsg.FromString(message.get("bytes") or b"").rerun_script
    except DecodeError:  # Streamlit answers that.
        return None
    return request.fragment_id if request.is_auto_rerun else None
