"""Importing from an https address."""

import ssl
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from support.tls import make_certificate


class Holdings(BaseHTTPRequestHandler):
    def do_GET(self):
        body = b"symbol,shares\nAAPL,3\n"
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def test_only_a_trusted_certificate_is_accepted(start_server, tmp_path):
    certificate, key = make_certificate(tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), Holdings) as host:
        host.socket = context.wrap_socket(host.socket, server_side=True)
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        path = f"/api/v1/accounts/import?url=https://127.0.0.1:{host.server_port}/holdings.csv"
        wary = start_server(data=tmp_path / "wary")
        refusal = wary.api.post(path).expect(502)
        trusting = start_server(data=tmp_path / "trusting", env={"SSL_CERT_FILE": certificate})
        account = trusting.api.post(path).expect(201)
        host.shutdown()
    assert "securely" in refusal["detail"]
    assert [(held["symbol"], held["shares"]) for held in account["positions"]] == [("AAPL", "3")]
