"""Setting up, inviting, signing in and out, and looking after one's access, in a browser."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.driving import kept_home, service_worker
from support.program import PASSWORD


@pytest.fixture
def server(start_server):
    return start_server("--require-login")


def submit(page, button, **fields):
    for label, value in fields.items():
        page.get_by_label(label, exact=True).fill(value)
    page.get_by_role("button", name=button).tap()


def test_the_owner_sets_up_and_invites_someone(server, phone, open_page):
    phone.goto(server.owner_link())
    submit(phone, "Set Up", Name="Ada", Password=PASSWORD, Repeat="something else")
    expect(phone.get_by_role("alert")).to_have_text("The two passwords differ")
    assert_accessible(phone)
    submit(phone, "Set Up", Password=PASSWORD, Repeat=PASSWORD)

    phone.get_by_role("link", name="Account", exact=True).tap()
    phone.get_by_role("link", name="Sign-In & Security").tap()
    phone.get_by_role("link", name="Invite People").tap()
    submit(phone, "Create Link")
    link = phone.locator(".secret").inner_text()

    guest = open_page(server)
    guest.goto(link)
    submit(guest, "Join", Name="Bo", Password=PASSWORD, Repeat=PASSWORD)
    expect(guest).to_have_url("/")
    guest.goto("/account/security")
    expect(guest.locator(".user-name")).to_have_text("Bo")
    expect(guest.get_by_role("link", name="Invite People")).to_have_count(0)
    guest.goto(link)
    expect(guest.get_by_role("heading")).to_have_text("Link Not Valid")

    phone.get_by_role("link", name="Done").tap()
    expect(phone.get_by_text("Bo", exact=True)).to_be_visible()
    assert_accessible(phone)


def test_signing_in_tokens_a_new_password_and_signing_out(server, phone):
    server.add_user("Ada")
    phone.goto("/account/security")
    submit(phone, "Sign In", Name="ada", Password="wrong")
    expect(phone.get_by_role("alert")).to_have_text("The name or the password is wrong")
    submit(phone, "Sign In", Password=PASSWORD)
    expect(phone).to_have_url("/account/security")
    assert "paperfolio-session" not in phone.evaluate("document.cookie")

    phone.get_by_role("link", name="New Token").tap()
    submit(phone, "Create Token", **{"Used for": "<b>Script</b>"})
    script = server.api.bearing(phone.locator(".secret").inner_text())
    assert script.get("/api/v1/user").status == 200
    phone.get_by_role("link", name="Done").tap()
    submit(phone, "Revoke: <b>Script</b>")
    expect(phone.get_by_text("<b>Script</b>")).to_have_count(0)
    assert script.get("/api/v1/user").status == 401

    phone.get_by_role("link", name="Change Password").tap()
    submit(
        phone, "Change Password", Current=PASSWORD, New="battery staple", Repeat="battery staple"
    )
    expect(phone.get_by_text("Password changed")).to_be_visible()
    submit(phone, "Sign Out")
    expect(phone).to_have_url("/sign-in")
    submit(phone, "Sign In", Name="Ada", Password="battery staple")
    expect(phone).to_have_url("/")


HOLD_ONE_COPY = """async () => {
  const [send, arrival, gate] = [fetch, Promise.withResolvers(), Promise.withResolvers()];
  self.fetch = async (...request) => {
    self.fetch = send;
    const reply = await send(...request);
    const whole = new Response(await reply.blob());
    arrival.resolve();
    await gate.promise;
    return whole;
  };
  const copying = rememberHome();
  self.letCopyArrive = () => (gate.resolve(), copying);
  await arrival.promise;
}"""


@pytest.fixture
def installed(server, open_page):
    """Ada's security page, and the service worker that has a copy of her home screen."""
    server.add_user("Ada")
    page = open_page(server, service_workers="allow")
    page.goto("/account/security")
    submit(page, "Sign In", Name="Ada", Password=PASSWORD)
    expect(page).to_have_url("/account/security")
    worker = service_worker(page)
    worker.evaluate("rememberHome()")
    assert kept_home(worker)
    return page, worker


def test_a_copy_of_home_that_arrives_after_signing_out_is_not_kept(installed):
    page, worker = installed
    worker.evaluate(HOLD_ONE_COPY)
    submit(page, "Sign Out")
    expect(page).to_have_url("/sign-in")
    worker.evaluate("letCopyArrive()")
    assert kept_home(worker) is None


@pytest.mark.parametrize("path", ["/portfolio", "/join/unknown"])
def test_the_next_person_to_sign_in_or_join_finds_no_copy_of_home(installed, path):
    page, worker = installed
    page.context.clear_cookies()
    page.goto(path)
    assert kept_home(worker) is None
