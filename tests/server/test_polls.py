import anyio
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.server.test_streamlit_patches import main_script
from workbench.server.traffic.polls import OnePollAtATime

GONE = {"type": "websocket.disconnect"}
DRAWN = ForwardMsg(delta={"fragment_id": "game"})
FINISHED = ForwardMsg(script_finished=ForwardMsg.FINISHED_SUCCESSFULLY)  # It is 0, and still counts.


def asking(fragment, by_timer=True):
    request = BackMsg(rerun_script={"fragment_id": fragment, "is_auto_rerun": by_timer})
    return {"type": "websocket.receive", "bytes": request.SerializeToString()}


def heard_of(said, answer):
    """What reaches a Streamlit that sends this answer to everything."""
    waiting, heard, answers = [*said, GONE], [], []

    async def streamlit(scope, receive, send):
        while (message := await receive()) != GONE:
            heard.append(message)
            await send({"type": "websocket.send", "bytes": answer.SerializeToString()})

    async def receive():
        return waiting.pop(0)

    async def send(message):
        answers.append(message)

    anyio.run(OnePollAtATime(streamlit), {"type": "websocket"}, receive, send)
    assert len(answers) == len(heard)
    return heard


def test_a_timer_is_heard_again_only_once_its_run_has_been_sent():
    assert heard_of([asking("game")] * 3, DRAWN) == [asking("game")]
    assert heard_of([asking("game")] * 3, FINISHED) == [asking("game")] * 3


def test_clicks_other_timers_and_nonsense_always_get_through():
    click, nonsense = asking("game", by_timer=False), {"type": "websocket.receive", "bytes": b"\xff"}
    said = [{"type": "websocket.connect"}, asking("game"), click, click, asking("table"), nonsense, nonsense]
    assert heard_of(said, DRAWN) == said


def test_no_timer_is_heard_while_the_whole_page_is_drawn():
    whole, cut_short = asking("", by_timer=False), ForwardMsg(script_finished="FINISHED_EARLY_FOR_RERUN")
    click = asking("table", by_timer=False)
    assert heard_of([whole, asking("game"), click, whole], DRAWN) == [whole, click, whole]
    assert heard_of([whole, asking("game")], FINISHED) == [whole, asking("game")]
    assert heard_of([click, asking("game")], cut_short) == [click]  # Its `st.rerun()` draws the whole page.


def test_streamlits_page_still_marks_what_a_timer_asks():
    assert "isAutoRerun" in main_script()
