"""Ways to act on a page: fingers on its screen, and a hold on its requests and its clock."""

import time

from support.program import PATIENCE


def choose(page, server, account):
    """Makes `account` the one that the page's browser shows."""
    page.context.add_cookies(
        [{"name": "paperfolio-account", "value": account.id, "url": server.url}]
    )
    return page


def point_in(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


class Hold:
    """Keeps the page's requests that match a pattern waiting, for the test to answer."""

    def __init__(self, page, pattern):
        self._page = page
        self._routes = []
        page.route(pattern, lambda route: self._routes.append(route))

    def next(self):
        """The oldest request that is held, as a Playwright route, once there is one."""
        deadline = time.monotonic() + PATIENCE
        while not self._routes:
            assert time.monotonic() < deadline, "The page did not make the request"
            self._page.title()  # Playwright delivers events only during a call.
        return self._routes.pop(0)


def service_worker(page):
    """The page's service worker, once that is in charge of it."""
    page.wait_for_function("() => navigator.serviceWorker.controller")
    [worker] = page.context.service_workers
    return worker


def kept_home(worker):
    """The home screen that a service worker would show offline, or None."""
    return worker.evaluate("async () => (await caches.match('/', { ignoreVary: true }))?.text()")


def stop_the_clock(page):
    """From here on, the page's timers fire only as `page.clock.run_for` says."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


class Fingers:
    """Real touches, which the browser may take for a scroll as it would a person's."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def press(self, *points):
        self._points = points
        self._send("touchStart", points)

    def slide(self, *targets, steps=6):
        for step in range(1, steps + 1):
            share = step / steps
            paths = zip(self._points, targets, strict=True)
            points = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in paths]
            self._send("touchMove", points)
        self._points = targets

    def lift(self):
        self._send("touchEnd", [])

    def drag(self, start, end):
        self.press(start)
        self.slide(end)
        self.lift()

    def _send(self, kind, points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
