import pytest

from support.driving import choose


@pytest.fixture
def account(api):
    """An account in the small history, where UP closes at 100 and DOWN at 200 until it is moved."""
    return api.open_account(market="history", start="2019-01-02")


@pytest.fixture
def page(phone, server, account):
    """A phone that shows that account."""
    return choose(phone, server, account)
