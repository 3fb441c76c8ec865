import pytest

from browser.research.driving import choose


@pytest.fixture
def invested(api):
    """A history account on 2 March 2020, a year after it bought four stocks."""
    account = api.open_account("Invested", "history", start="2019-03-01")
    for symbol, shares in {"UP": "10", "DOWN": "20.5", "SPLIT": "5", "PAYS": "40"}.items():
        account.post("/orders", {"symbol": symbol, "side": "buy", "shares": shares}).expect(201)
    account.post("/advance", {"to": "2020-03-02"}).expect()
    return account


@pytest.fixture
def page(phone, server, invested):
    """A phone that shows that account."""
    return choose(phone, server, invested)


@pytest.fixture
def plain(open_page, server, invested):
    """The same, in a browser that runs no scripts."""
    return choose(open_page(server, java_script_enabled=False), server, invested)
