"""The parts of a page, as a test finds them."""

from playwright.sync_api import expect


def fact(within, name):
    """The value in the row with this name."""
    return within.locator(f"dt:text-is({name!r}) + dd")


def toast(page, text):
    return page.locator(".toast", has_text=text)


def symbols(page):
    return page.locator(".holding .row-title")


def open_sheet(page, link):
    """Taps a link, and gives the sheet that it opens once that has come to rest."""
    page.get_by_role("link", name=link).tap()
    sheet = page.locator("dialog.sheet")
    expect(sheet.get_by_role("heading", level=1)).to_be_visible()
    settle(sheet)
    return sheet


def settle(dialog):
    dialog.evaluate("dialog => Promise.all(dialog.getAnimations().map((a) => a.finished))")


def account_names(api):
    return [account["name"] for account in api.get("/api/v1/accounts").expect()["accounts"]]
