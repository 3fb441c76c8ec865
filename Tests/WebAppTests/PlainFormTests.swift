import Brokerage
import Foundation
import HTTPServing
import MarketData
import Presentation
import TestSupport
import Testing
import Trading

@testable import WebApp

struct PlainFormTests {
    private let browser: TestBrowser

    init() throws { browser = try TestBrowser() }

    @Test func aFavoriteComesBackToItsPageWithAToastShownOnce() async throws {
        let page = await browser.submit(
            "/stocks/aapl/favorite", ["favorite": "true"], from: "/stocks/AAPL")
        #expect(page.contains("Adding AAPL to Favorites") && page.contains("<title>AAPL"))
        #expect(await !browser.page("/").contains("Adding AAPL"))
        #expect(try await browser.account.favorites == ["AAPL"])
    }

    @Test func arrangingKeepsWhatAnotherDeviceChangedAndEndsASort() async throws {
        _ = try await browser.broker.setFavorites(["AAPL", "F", "T"], in: browser.account.id)
        await browser.submit("/preferences", ["sort": "price"])
        await browser.submit(
            "/favorites", ["symbol": "MSFT", "symbol": "AAPL", "symbol": "F", "up": "F"])
        #expect(try await browser.account.favorites == ["F", "AAPL", "T"])
        #expect(browser.cookies["paperfolio-sort"] == nil)
    }

    @Test func aButtonMovesItsRowFromWhereItNowIs() async throws {
        for symbol in ["AAPL", "F", "T"] {
            await browser.submit("/stocks/\(symbol)/trade", ["amount": "1", "side": "buy"])
        }
        for _ in 1...2 {
            await browser.submit(
                "/positions", ["symbol": "AAPL", "symbol": "F", "symbol": "T", "up": "T"])
        }
        #expect(try await browser.account.positions.map(\.symbol) == ["T", "AAPL", "F"])
    }

    @Test func aFormSentTwiceTradesOnce() async throws {
        for _ in 1...2 {
            let page = await browser.submit(
                "/stocks/F/trade", ["amount": " 2,5 ", "side": "buy", "clientOrderId": "one"])
            #expect(page.contains("You have successfully bought 2.5 shares of F"))
        }
        #expect(try await browser.account.positions.map(\.shares) == ["2.5"])
    }

    @Test func aRefusedOrderComesBackAsItWasFilledIn() async {
        let page = await browser.submit(
            "/stocks/F/trade", ["amount": "7", "side": "sell", "type": "limit", "limit": "99"])
        #expect(page.contains("Not enough shares to sell"))
        #expect(
            page.contains("name=\"amount\" value=\"7\"") && page.contains("value=\"limit\" checked")
        )
    }

    @Test(arguments: [
        ["side": "hold"], ["side": "buy", "type": "iceberg"], ["side": "buy", "unit": "euros"],
    ])
    func aChoiceThatIsNotOfferedPlacesNoOrder(fields: [String: String]) async throws {
        let form = Parameters([("amount", "1")] + fields.map { ($0, $1) })
        #expect(await browser.post("/stocks/F/trade", form, headers: [:]).status == .badRequest)
        #expect(try await browser.account.cash == "20000")
    }

    @Test(arguments: [
        ("/replay/step", "by"), ("/account/new", "market"), ("/account/new", "fills"),
        ("/portfolio/import", "market"),
    ])
    func whatCannotBeChangedLaterIsNotGuessed(path: String, field: String) async throws {
        let file = Data("Symbol,Quantity\nF,1\n".utf8).base64EncodedString()
        let form = Parameters([(field, "other"), ("contents", file)])
        let response = await browser.post(path, form, headers: ["X-Requested-With": "script"])
        #expect(response.text?.hasPrefix("The \(field) must be one of") == true)
        #expect(try await browser.broker.accounts().count == 1)
    }

    @Test func aFormActsOnTheAccountThatItsPageShowed() async throws {
        let shown = try await browser.account
        await browser.submit("/real-prices")
        await browser.submit(shown.url("/stocks/F/trade"), ["amount": "1", "side": "buy"])
        #expect(try await browser.broker.accounts().map(\.positions.count) == [1, 0])
    }

    @Test func realPricesOpenOneLiveAccountWithTheSameFavorites() async throws {
        await browser.submit("/stocks/F/favorite", ["favorite": "true"])
        #expect(await browser.page("/").contains("Use real prices"))
        await browser.submit("/real-prices")
        let page = await browser.submit("/real-prices")
        #expect(
            page.contains("href=\"https://www.tiingo.com\"") && page.contains("Powered by Tiingo"))
        #expect(page.contains("Market open") && !page.contains("Use real prices"))
        let accounts = try await browser.broker.accounts()
        #expect(accounts.map(\.market) == [.simulated, .live])
        #expect(accounts.last?.favorites == ["F"])
    }

    @Test(arguments: [
        "http://other.test/a", "http://app.test//other.test", "http://app.test/\\other.test", "x",
    ])
    func aFormLeadsBackOnlyWithinTheSite(referrer: String) async {
        let response = await browser.post("/preferences", [:], headers: ["Referer": referrer])
        #expect(response.headers["Location"] == "/")
    }
}
