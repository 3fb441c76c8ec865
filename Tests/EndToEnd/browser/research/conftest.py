import pytest

from support.history import LAST_DAY


@pytest.fixture
def account(api):
    """An account on the last day of the small history, where no price moves by itself."""
    return api.open_account(market="history", start=str(LAST_DAY))
