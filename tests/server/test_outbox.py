import asyncio

from workbench.server import outbox
from workbench.server.outbox import Outbox


def test_a_page_waits_until_what_was_drawn_has_been_sent(monkeypatch):
    monkeypatch.setattr(outbox, "_LONGEST_WAIT", 60)
    box, sent = Outbox(), []

    def page():
        box.wait_until_empty()
        return len(sent)

    async def send(message):
        sent.append(message)

    async def app(scope, receive, send):
        waiting = asyncio.create_task(asyncio.to_thread(page))
        for number in range(5000):
            await send(number)
            await asyncio.sleep(0)
        assert await waiting == 5000

    asyncio.run(box.watching(app)({"type": "websocket"}, None, send))
    assert sent == list(range(5000))
