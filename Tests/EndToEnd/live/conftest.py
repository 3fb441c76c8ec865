import threading

import pytest

from live.fake_yahoo import FakeYahoo
from support.program import PATIENCE


@pytest.fixture
def yahoo():
    with FakeYahoo() as yahoo:
        yield yahoo


@pytest.fixture
def server(start_server, yahoo):
    """A server whose only provider is `yahoo`, on which it gives up after three seconds."""
    server = start_server(env=yahoo.env | {"PAPERFOLIO_PROVIDER_TIMEOUT_SECONDS": 3})
    # A test that waits on a stream for what never comes fails, and does not hang.
    watchdog = threading.Timer(PATIENCE, lambda: server.process.kill())
    watchdog.start()
    yield server
    watchdog.cancel()


@pytest.fixture
def account(api):
    """A live account that holds 100 AAPL, bought at $40."""
    account = api.open_account("Live", "live")
    account.post("/orders", {"symbol": "AAPL", "side": "buy", "shares": 100}).expect(201)
    return account
