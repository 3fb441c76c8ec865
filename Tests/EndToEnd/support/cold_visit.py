"""Measures a first visit to the home page: what crosses the wire, and how far the layout shifts."""

import re
import socket
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from support.browser import PHONE
from support.program import PATIENCE

_IS_SETTLED = """() => window.isPatched && navigator.serviceWorker.controller
  && !document.querySelector(".sparkline")?.matches(":empty")"""

# Unlike the Core Web Vital, this counts shifts that follow input too, which is what Chromium takes
# the first half second of an emulated phone for.
_LAYOUT_SHIFT = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
}"""


@dataclass
class ColdVisit:
    sizes: Counter
    """The bytes sent for each address, with their headers."""
    layout_shift: float
    outside_requests: list

    @property
    def total(self):
        return sum(self.sizes.values())


def visit_cold(browser, server, account):
    """Opens the home page on a phone with nothing cached, until it could be shown offline.

    A relay counts the bytes, since a page cannot see its stream's or its service worker's.
    """
    with _relay(server.port) as (url, sizes), browser.new_context(**PHONE) as context:
        context.add_cookies([{"name": "paperfolio-account", "value": account.id, "url": url}])
        page = context.new_page()
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page.add_init_script("addEventListener('patched', () => { window.isPatched = true })")
        page.goto(url)
        page.wait_for_function(_IS_SETTLED, timeout=PATIENCE * 1000)
        outside = [address for address in asked if not address.startswith(url)]
        return ColdVisit(sizes.copy(), page.evaluate(_LAYOUT_SHIFT), outside)


@contextmanager
def _relay(port):
    sizes = Counter()

    class Connection(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as upstream:
                Thread(target=self.pass_requests, args=[upstream], daemon=True).start()
                with suppress(OSError):
                    while data := upstream.recv(1 << 16):
                        sizes[self.target] += len(data)
                        self.request.sendall(data)

        def pass_requests(self, upstream):
            with suppress(OSError):
                while data := self.request.recv(1 << 16):
                    if line := re.match(rb"[A-Z]+ (\S+) HTTP", data):
                        self.target = line[1].decode()
                    upstream.sendall(data)
                upstream.shutdown(socket.SHUT_RDWR)

    with ThreadingTCPServer(("127.0.0.1", 0), Connection) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}", sizes
        finally:
            relay.shutdown()
