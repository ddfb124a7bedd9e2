"""Lets a busy server fall behind gently.

A `run_every` timer asks whether or not its last question was answered, and each new run throws away what the
one before had still to send. A server that could not keep up with a class would then show nobody anything.
"""

from google.protobuf.message import DecodeError  # type: ignore[import-untyped]
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

_WHOLE_PAGE = ""  # In place of a fragment's id, as Streamlit has it.
_SHORT = 1000  # Bytes. The message that ends a run is shorter.


class OnePollAtATime:
    """Drops a timer's request until its last one is answered. What a person did is never dropped.

    It also drops one that comes while the whole page is being drawn. That one would run afterwards, and bring
    back the values of widgets that have gone.
    """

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
                request = _run_asked_for(message)
                if request is None or (request.fragment_id and not request.is_auto_rerun):
                    return message
                if not request.is_auto_rerun or unanswered.isdisjoint([request.fragment_id, _WHOLE_PAGE]):
                    unanswered.add(request.fragment_id)
                    return message

        async def sending(message: Message) -> None:
            data = message.get("bytes") or b""
            if len(data) < _SHORT and (sent := ForwardMsg.FromString(data)).HasField("script_finished"):
                unanswered.clear()
                if sent.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    unanswered.add(_WHOLE_PAGE)
            await send(message)

        await self.app(scope, receiving, sending)


def _run_asked_for(message: Message) -> ClientState | None:
    try:
        said = BackMsg.FromString(message.get("bytes") or b"")
    except DecodeError:  # Streamlit answers that.
        return None
    return said.rerun_script if said.HasField("rerun_script") else None
