"""The trade sheet, and the orders that wait."""

from playwright.sync_api import expect

from browser.screens import TradeSheet, button, buy, move, toast, visit
from support.driving import Hold, choose


def test_the_sheet_estimates_as_it_is_typed_in_and_confirms_in_green(page):
    visit(page, "/stocks/UP")
    sheet = TradeSheet(page)
    expect(sheet.dialog).to_have_accessible_name("Trade UP shares")
    expect(sheet.dialog).to_contain_text("$20,000.00 available to buy UP")
    expect(sheet.amount).to_have_attribute("inputmode", "decimal")
    expect(sheet.dialog.get_by_role("textbox")).to_have_count(1)
    sheet.amount.fill(" 2,5 ")
    expect(sheet.amount).to_have_accessible_description("Shares x $100.00/share = $250.00")
    sheet.amount.press("Enter")

    sheet.dialog.get_by_role("radio", name="In dollars").tap()
    sheet.amount.fill("100")
    expect(sheet.amount).to_have_accessible_description("Dollars ÷ $100.00/share = 1 share")
    page.set_viewport_size({"width": 390, "height": 500})
    expect(button(page, "Buy")).to_be_in_viewport(ratio=1)
    expect(sheet.amount).to_be_in_viewport(ratio=1)
    button(page, "Buy").tap()

    expect(page.get_by_role("heading", name="Congratulations!")).to_be_focused()
    expect(sheet.dialog).to_contain_text("You have successfully bought 1 share of UP")
    expect(sheet.dialog).to_contain_text("Bought 1 share at $100.00")
    expect(page.locator("#sheet-content")).to_have_css("background-color", "rgb(22, 136, 58)")


def test_a_double_tap_and_a_retry_after_a_lost_reply_trade_once(page, account):
    visit(page, "/stocks/UP")
    sheet = TradeSheet(page)
    page.route("**/trade?*", lambda route: (route.fetch(), route.abort()), times=1)
    sheet.send("Buy", "3")
    expect(toast(page, "Can't reach the server. Check your connection.")).to_be_visible()
    button(page, "Buy").evaluate("buy => { buy.click(); buy.click(); }")
    expect(sheet.dialog).to_contain_text("You have successfully bought 3 shares of UP")
    assert account.get().expect()["cash"] == "19700.00"


def test_a_tap_while_an_order_is_being_sent_sends_nothing(page):
    visit(page, "/stocks/UP")
    sheet = TradeSheet(page)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))
    held = Hold(page, "**/trade?*")
    sheet.send("Buy", "3")
    button(page, "Buy").tap()
    button(page, "Sell").tap()
    held.next().continue_()
    expect(sheet.dialog).to_contain_text("You have successfully bought 3 shares of UP")
    sheet.finish()
    assert len(sent) == 1


def test_each_type_is_explained_and_asks_only_for_its_terms(page, account):
    buy(account, "UP", "5")
    visit(page, "/stocks/UP")
    sheet = TradeSheet(page)
    terms = {
        "Limit": ["Limit Price"],
        "Stop": ["Stop Price"],
        "Stop-limit": ["Stop Price", "Limit Price"],
        "Trailing stop": ["Trail"],
    }
    for order_type, fields in terms.items():
        sheet.choose(order_type)
        expect(sheet.dialog.get_by_role("textbox")).to_have_count(1 + len(fields))
        for field in fields:
            sheet.dialog.get_by_role("textbox", name=field).fill("10")
    expect(page.locator("#trade-terms")).to_contain_text("A stop that follows the best price.")
    sheet.dialog.get_by_role("radio", name="Good till cancelled").tap()
    sheet.send("Sell", "5")
    expect(sheet.dialog).to_contain_text("Your order to sell 5 shares of UP is open")
    sheet.finish()
    expect(page.get_by_text("Trailing 10%, stop $90.00 · Good till cancelled")).to_be_visible()


def test_an_open_order_is_cancelled_from_its_row_or_its_receipt(page, account):
    for shares in ("1", "2"):
        buy(account, "UP", shares, type="limit", limit="50")
    visit(page)
    button(page, "Cancel: Buy 1 share of UP").tap()
    expect(toast(page, "Cancelled your order to buy 1 share of UP")).to_have_count(1)

    page.get_by_role("link", name="Buy 2 shares of UP").tap()
    receipt = page.get_by_role("dialog")
    expect(receipt).to_contain_text("Waiting to buy 2 shares once the price is below $50.00.")
    button(receipt, "Cancel Order").tap()
    expect(receipt).to_contain_text("Cancelled because you asked for it to be.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="Open Orders")).to_have_count(0)


def test_a_fill_arrives_as_a_toast_on_any_tab(page, account):
    buy(account, "DOWN", "2", type="limit", limit="198", timeInForce="gtc")
    visit(page, "/search")
    move(account, "2019-02-01")
    expect(toast(page, "Bought 2 shares of DOWN at $198.00")).to_be_visible()


def test_apple_is_bought_at_its_real_close(shared, start_server, open_page):
    server = start_server("--history", shared / "history")
    account = server.api.open_account(market="history", start="2014-05-01")
    page = choose(open_page(server), server, account)
    visit(page, "/stocks/AAPL")
    sheet = TradeSheet(page)
    sheet.send("Buy", "10")
    expect(sheet.dialog).to_contain_text("Bought 10 shares at $591.48")
    visit(page)
    expect(page.get_by_text("$14,085.20 cash")).to_be_visible()


def test_it_all_works_without_scripts(open_page, server):
    page = open_page(server, java_script_enabled=False, reduced_motion="reduce")
    page.goto("/")
    page.get_by_role("combobox").fill("ford")
    page.keyboard.press("Enter")
    page.get_by_role("option", name="Ford").click()
    button(page, "Favorite").click()
    expect(toast(page, "Adding F to Favorites")).to_be_visible()
    page.get_by_role("link", name="Trade", exact=True).click()
    page.get_by_label("Amount").fill("4")
    button(page, "Sell").click()
    expect(toast(page, "Not enough shares to sell")).to_be_visible()
    button(page, "Buy").click()
    page.get_by_role("link", name="Done").click()
    expect(page.get_by_text("Shares Owned: 4.0000")).to_be_visible()
    page.goto("/")
    button(page, "Edit").click()
    button(page, "Delete F").click()
    expect(toast(page, "Removing F from Favorites")).to_be_visible()
