"""Returns against the benchmark, on the Portfolio tab."""

from playwright.sync_api import expect

from browser.chart import Chart
from browser.screens import buy, fact, holdings, visit
from support.driving import Hold

FRAGMENT = "**/portfolio/performance?*"

# Counts the net worths in a row that the headline came to agree with before the next arrived.
COUNT_AGREEMENTS = """() => {
  const cents = (text) => Math.round(100 * text?.match(/-?\\$[\\d,.]+/)[0].replace(/[$,]/g, ""));
  const read = (selector) => cents(document.querySelector(selector)?.textContent);
  let [last, agrees] = [undefined, false];
  window.agreements = 0;
  new MutationObserver(() => {
    const worth = read("#portfolio-summary > :last-child dd");
    if (worth !== last) [window.agreements, agrees] = [agrees ? window.agreements + 1 : 0, false];
    agrees ||= read(".performance .headline .change") === worth - 2000000;
    last = worth;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_it_gives_every_figure_and_draws_both_lines(page):
    page.goto("/portfolio")
    for name, text in {
        "Total Return": "-3.43%",
        "SPY Return": "+8.58%",
        "Annualized Return": "-3.41%",
        "Worst Drawdown": "-3.43%",
        "Today's Gain": "-$2.62",
        "Unrealized Gain": "-$685.12",
        "Realized Gain": "$0.00",
        "Dividends": "$0.00",
    }.items():
        expect(fact(page, name)).to_have_text(text)
    expect(page.get_by_text("12.01 points behind SPY")).to_be_visible()

    chart = Chart(page)
    expect(chart.summary).to_contain_text("Net worth goes from $20,000.00 to $19,314.88")
    assert chart.pixels_of("primary") > 50
    assert chart.pixels_of("secondary") > 20
    chart.show("1M")
    expect(chart.dates).to_contain_text("Feb 3 – Mar 2, 2020")


def test_it_follows_the_date_with_no_spinner_and_keeps_its_range(page):
    page.goto("/portfolio")
    chart = Chart(page)
    chart.show("1M")
    held = Hold(page, FRAGMENT)
    page.get_by_role("button", name="Forward a month").tap()
    expect(fact(page, "Dividends")).to_have_text("$20.00")
    expect(fact(page, "SPY Return")).to_have_text("+8.58%")
    held.next().continue_()
    expect(fact(page, "SPY Return")).to_have_text("+9.34%")
    expect(chart.dates).to_contain_text("Mar 3 – Apr 2, 2020")


def test_the_headline_ticks_with_the_net_worth(phone, api):
    buy(api.first_account(), "NVDA", "10")
    visit(phone, "/portfolio")
    phone.evaluate(COUNT_AGREEMENTS)
    phone.wait_for_function("() => window.agreements >= 4")
    expect(phone.locator(".performance .waiting")).to_have_count(0)


def test_it_waits_and_fails_by_itself_and_can_be_retried(page):
    held = Hold(page, FRAGMENT)
    page.goto("/portfolio")
    part = page.locator(".performance")
    expect(part).to_have_text("Fetching Data...")
    held.next().abort()
    expect(part).to_contain_text("Can't reach the server")
    expect(holdings(page)).to_have_count(4)
    page.unroute(FRAGMENT)
    part.get_by_role("button", name="Retry").tap()
    expect(fact(page, "Total Return")).to_have_text("-3.43%")
