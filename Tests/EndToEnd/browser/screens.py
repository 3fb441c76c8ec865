"""The screens, as their tests find and work them."""

from playwright.sync_api import expect

from support.driving import Fingers, point_in


def visit(page, path="/"):
    """Opens a page, and waits until its stream is open."""
    with page.expect_response(lambda reply: "stream=1" in reply.url):
        page.goto(path)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def toast(page, text):
    return page.get_by_role("status").locator(".toast", has_text=text)


def fact(scope, name):
    """The value in the row with this name."""
    return scope.get_by_text(name, exact=True).locator("+ dd")


def row(page, symbol, section="favorites"):
    return page.locator(f"#{section}-{symbol}")


def symbols(page, section="favorites"):
    return page.locator(f"#{section} .row-title")


def holdings(page):
    """The symbols on the Portfolio tab."""
    return page.locator(".holding .row-title")


def open_sheet(page, link):
    """Taps a link, and gives the sheet that it opens."""
    page.get_by_role("link", name=link).tap()
    sheet = page.locator("dialog.sheet")
    expect(sheet.get_by_role("heading", level=1)).to_be_visible()
    return sheet


def account_names(api):
    return [account["name"] for account in api.get("/api/v1/accounts").expect()["accounts"]]


def follow(account, *names):
    account.put("/favorites", {"symbols": list(names)}).expect()


def buy(account, symbol, shares, **terms):
    order = {"symbol": symbol, "side": "buy", "shares": shares, **terms}
    return account.post("/orders", order).expect(201)


def move(account, day):
    account.post("/advance", {"to": day}).expect()


def center(locator):
    locator.evaluate("element => element.scrollIntoView({block: 'center'})")
    return locator


def swipe_left(page, target):
    Fingers(page).drag(point_in(center(target), 0.7), point_in(target, 0.2))


def drag_onto(page, source, target):
    """Drags a row by its handle, while editing, to the top of another."""
    expect(source.locator("..")).to_have_attribute("data-ui-sortable", "")
    x, y = point_in(center(source).locator(".grip"))
    fingers = Fingers(page)
    fingers.press((x, y))
    fingers.slide((x, y - 12))
    expect(page.locator(".sortable-drag")).to_be_attached()
    fingers.slide((x, point_in(target, down=0.2)[1]))
    return fingers


class TradeSheet:
    def __init__(self, page):
        page.get_by_role("link", name="Trade", exact=True).click()
        self.dialog = page.get_by_role("dialog")
        self.amount = self.dialog.get_by_label("Amount")
        expect(self.amount).to_be_focused()

    def choose(self, order_type):
        self.dialog.get_by_text("Order Type").click()
        self.dialog.get_by_text(order_type, exact=True).last.locator(
            "xpath=ancestor::label"
        ).click()

    def send(self, side, amount):
        self.amount.fill(amount)
        button(self.dialog, side).click()

    def finish(self):
        self.dialog.get_by_role("link", name="Done").click()
        expect(self.dialog).to_have_count(0)
