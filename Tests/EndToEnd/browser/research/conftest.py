import pytest

from support.driving import choose
from support.history import LAST_DAY


@pytest.fixture
def replay(api):
    """An account on the last day of the small history, where no price moves by itself."""
    return api.open_account(market="history", start=str(LAST_DAY))


@pytest.fixture
def page(phone, server, replay):
    """A phone that shows that account."""
    return choose(phone, server, replay)
