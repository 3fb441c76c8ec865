"""Replies that are odd as HTTP, which the Swift tests' own server cannot send."""

import socketserver
import threading

import pytest

from support.program import run

OK = b"HTTP/1.1 200 OK\r\n"
BODY = b'[{"symbol": "AAPL", "price": 42, "timestamp": 1700000000}]'
WHOLE = b"Content-Length: %d\r\n\r\n%b" % (len(BODY), BODY)
CHUNKS = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n" % (len(BODY), BODY)


@pytest.mark.parametrize(
    ("reply", "finding"),
    [
        pytest.param(OK + b"Server: a\r\n", "broke off", id="half a head"),
        pytest.param(
            OK + b"Content-Length: %d\r\n\r\n[]" % (2**63 - 1), "broke off", id="absurd length"
        ),
        pytest.param(OK + CHUNKS + b"Server-Timing: a\r\n\r\n", "42.00 USD", id="trailer"),
        pytest.param(OK + b"Server: \xff\r\n" + WHOLE, "42.00 USD", id="not UTF-8"),
        pytest.param(b"HTTP/1.1 103 Early Hints\r\n\r\n" + OK + WHOLE, "42.00 USD", id="interim"),
    ],
)
def test_an_odd_reply_is_read_or_refused(reply, finding, tmp_path):
    class Provider(socketserver.StreamRequestHandler):
        def handle(self):
            while self.rfile.readline().strip():
                pass
            self.wfile.write(reply)

    with socketserver.TCPServer(("127.0.0.1", 0), Provider) as provider:
        threading.Thread(target=provider.handle_request, daemon=True).start()
        settings = {
            "PAPERFOLIO_PROVIDERS": "fmp",
            "PAPERFOLIO_FMP_KEY": "key",
            "PAPERFOLIO_FMP_URL": f"http://127.0.0.1:{provider.server_address[1]}",
        }
        doctor = run("doctor", "--data", tmp_path, env=settings)
    assert finding in doctor.stdout, doctor.stderr
