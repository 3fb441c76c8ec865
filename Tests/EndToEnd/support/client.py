"""A small client for the JSON API."""

import json
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from urllib.parse import urlsplit


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def problem(self):
        """The status and code of a refusal, which must be a well-formed problem."""
        assert self.headers["Content-Type"] == "application/problem+json", self.text
        assert self.json["status"] == self.status
        assert self.json["detail"]
        return self.status, self.json["code"]

    def expect(self, status=200):
        """The JSON of a reply that must have this status."""
        assert self.status == status, self.text
        return self.json


class Client:
    """Sends requests to paths under a URL. It follows no redirect and raises for no status."""

    def __init__(self, url, headers=None):
        self.url = url
        self.headers = headers or {}

    def at(self, path):
        """A client for the paths under `path`."""
        return Client(self.url + path, self.headers)

    def bearing(self, token):
        """A client that signs each request with a token."""
        return Client(self.url, self.headers | {"Authorization": f"Bearer {token}"})

    def request(self, method, path="", body=None, headers=None):
        """Sends `body` as it is if it is bytes or text, and otherwise as JSON."""
        with self._send(method, path, body, headers) as reply:
            return Reply(reply.status, reply.headers, reply.read())

    def get(self, path="", headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path="", body=None, headers=None):
        return self.request("POST", path, body, headers)

    def put(self, path="", body=None, headers=None):
        return self.request("PUT", path, body, headers)

    def delete(self, path="", headers=None):
        return self.request("DELETE", path, headers=headers)

    @contextmanager
    def events(self, path):
        """Opens a stream, and gives an iterator of its events as (name, JSON)."""
        with self._send("GET", path, None, None) as reply:
            assert reply.status == 200, reply.read()
            yield _events(reply)

    def first_account(self):
        """A client for the account that a new user starts with."""
        return self._account(self.get("/api/v1/accounts").expect()["accounts"][0])

    def open_account(self, name="Test", market="simulated", **fields):
        """Opens an account, and returns a client for the paths under it, with its `id`."""
        request = {"name": name, "market": market, **fields}
        return self._account(self.post("/api/v1/accounts", request).expect(201))

    def _account(self, account):
        client = self.at(f"/api/v1/accounts/{account['id']}")
        client.id = account["id"]
        return client

    @contextmanager
    def _send(self, method, path, body, headers):
        if isinstance(body, dict | list):
            body = json.dumps(body)
        if isinstance(body, str):
            body = body.encode()
        content = {} if body is None else {"Content-Type": "application/json"}
        url = urlsplit(self.url)
        with closing(HTTPConnection(url.netloc, timeout=60)) as connection:
            headers = content | self.headers | (headers or {})
            connection.request(method, url.path + path, body, headers)
            with connection.getresponse() as reply:
                yield reply


def _events(reply):
    name = None
    for line in reply:
        field, _, value = line.decode().rstrip("\n").partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, json.loads(value)
