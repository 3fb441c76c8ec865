import pytest

from browser.screens import buy, move


@pytest.fixture
def account(api):
    """A history account on 2 March 2020, a year after it bought four stocks."""
    account = api.open_account("Invested", "history", start="2019-03-01")
    for symbol, shares in {"UP": "10", "DOWN": "20.5", "SPLIT": "5", "PAYS": "40"}.items():
        buy(account, symbol, shares)
    move(account, "2020-03-02")
    return account
