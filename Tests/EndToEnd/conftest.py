"""Fixtures that start the real program, and a real browser to look at it."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("support")

from support import history  # noqa: E402
from support.browser import DESKTOP, PHONE, allow_for_slowness, launch, watch_for_faults  # noqa: E402
from support.program import PATIENCE, ROOT, Server  # noqa: E402


@pytest.fixture(scope="session")
def shared():
    """The folder of reference data beside the checkout. Skips the test where there is none."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("There is no reference data beside the checkout")
    return folder


@pytest.fixture(scope="session")
def history_folder(tmp_path_factory):
    """The price files that support/history.py describes."""
    folder = tmp_path_factory.mktemp("history")
    history.write(folder)
    return folder


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(*flags, env=None, data=None)` gives a running server, by default on new data.

    The test fails if a server crashes, or does not stop cleanly at its end.
    """
    with ExitStack() as servers:

        def start(*flags, env=None, data=None):
            server = Server(data or tmp_path_factory.mktemp("data"), flags, env).start()
            servers.callback(server.close)
            return server

        yield start


@pytest.fixture
def server(start_server, history_folder):
    """A new server, with the small history market."""
    return start_server("--history", history_folder)


@pytest.fixture
def api(server):
    return server.api


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, start_server):
    """`open_page(server, device=PHONE, **options)` gives a blank page in a profile of its own.

    Paths given to `page.goto` lead to the server, and `options` go to Playwright's `new_context`.
    The test fails if a script throws or the content security policy blocks anything.
    """
    faults = []
    with ExitStack() as contexts:

        def open_page(server, device=PHONE, **options):
            # A service worker would take requests out of the reach of `page.route`.
            settings = {"base_url": server.url, "locale": "en-US", "service_workers": "block"}
            context = contexts.enter_context(browser.new_context(**settings | device | options))
            context.set_default_timeout(PATIENCE * 1000)
            allow_for_slowness(context)
            watch_for_faults(context, faults)
            return context.new_page()

        yield open_page
    assert not faults, "\n".join(faults)


@pytest.fixture
def phone(open_page, server):
    """A page on a phone with a touch screen."""
    return open_page(server, PHONE)


@pytest.fixture
def desktop(open_page, server):
    return open_page(server, DESKTOP)
