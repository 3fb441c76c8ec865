import pytest

from support.driving import choose


@pytest.fixture
def account(api):
    """An account in the small history, where UP closes at 100 and DOWN at 200 until it is moved."""
    return api.open_account(market="history", start="2019-01-02")


@pytest.fixture
def page(phone, server, account):
    """A phone that shows the account."""
    return choose(phone, server, account)


@pytest.fixture
def plain(open_page, server, account):
    """The same, in a browser that runs no scripts."""
    page = open_page(server, java_script_enabled=False, reduced_motion="reduce")
    return choose(page, server, account)
