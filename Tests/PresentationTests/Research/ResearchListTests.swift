import Foundation
import MarketData
import Presentation
import TestSupport
import Testing

private let now: Timestamp = "2020-10-28T20:00:05Z"

private func quote(_ symbol: Symbol, _ price: Price) throws -> Quote {
    try #require(
        Quote(
            symbol: symbol, name: "Acme", price: price, previousClose: "100", high: "1250",
            low: "99.5", volume: 1_234_567, time: now, source: "Test"))
}

struct NewsListTests {
    @Test func theNewestArticleLeads() {
        let articles = [1500, 1, 60, 59, 2880, 4000, 5000].map {
            Article(title: "\($0)", source: "Wire", published: now - .minutes($0))
        }
        let news = NewsList(articles, about: "ACME", now: now)
        #expect(news.lead?.age == "1 minute ago")
        #expect(
            news.rest.map(\.age)
                == ["59 minutes ago", "1 hour ago", "1 day ago", "2 days ago", "2 days ago"])
        #expect(news.rows.count == 7)
        #expect(news.lead?.byline == "Wire")
        #expect(news.lead?.shareURL == nil)
    }

    @Test func theShareLinkKeepsTheArticlesOwnQuery() {
        let article = Article(
            title: "Up", source: "Wire", url: "https://example.com/a?b=1+2&c=%20", published: now)
        let news = NewsList([article], about: "ACME", now: now, hashtag: "#Econ 101")
        #expect(
            news.lead?.shareURL?.absoluteString
                == "https://twitter.com/intent/tweet?text=Check%20out%20this%20link%3A"
                + "&url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1%2B2%26c%3D%2520&hashtags=Econ101")
    }
}

struct QuoteTableTests {
    @Test func theCloseIsThePreviousOneWhileTheMarketIsOpen() throws {
        let quote = try quote("ACME", "1201.5")
        #expect(
            QuoteTable(quote, isOpen: true).rows.map { "\($0.name): \($0.text)" } == [
                "Stock Symbol: ACME", "Last Price: $1,201.50", "Change: +$1,101.50 (+1,101.50%)",
                "Timestamp: Oct 28, 2020, 4:00:05 PM EDT", "Open: —", "Close: $100.00",
                "Day's Range: $99.50 – $1,250.00", "Volume: 1,234,567",
            ])
        #expect(QuoteTable(quote, isOpen: false).rows[5].text == "$1,201.50")
    }
}

struct MoversListTests {
    @Test func oldPricesSayWhenTheyAreFrom() throws {
        let movers = try Movers(
            asOf: now, quotes: [quote("A", "101"), quote("B", "99"), quote("A", "1")])
        let list = MoversList(movers, kind: .active, fetched: now)
        #expect(list.rows.map(\.change.trend) == [.up, .down])
        #expect((list.fetched, list.footnote) == ("Last fetched 4:00:05 PM EDT", ""))
        #expect(
            MoversList(movers, kind: .active, fetched: now + .days(1)).footnote
                == "Prices as of Oct 28, 2020, 4:00 PM EDT.")
    }
}

struct SearchTests {
    let listings = [
        Listing(symbol: "APLE", name: "Applied Lenses", exchange: "Nasdaq"),
        Listing(symbol: "APC.F", name: "Apple Inc.", exchange: "Frankfurt", currency: "EUR"),
    ]

    @Test func blankInputAsksNothing() {
        #expect(SearchForm(text: " \n").query == nil)
        #expect(QuoteRequest("  ") == nil)
        #expect(SearchForm(text: " a ", scope: .etf).query == SearchQuery("a", type: .etf))
    }

    @Test func resultsAreCountedAndLendTheirExchanges() {
        let results = SearchResults(listings, for: SearchQuery("app"))
        #expect(results.summary == "2 results")
        #expect(results.rows.map(\.currency) == ["—", "EUR"])
        #expect(SearchForm().exchanges(with: results) == ["Frankfurt", "NASDAQ", "NYSE"])
        #expect(SearchResults([], for: SearchQuery("zz")).summary == "No results for “zz”")
    }

    @Test func aQuoteRequestIsASymbolASuggestionOrAWholeName() {
        #expect(QuoteRequest(" brk.b ")?.symbol == "BRK-B")
        #expect(QuoteRequest(QuoteForm.text(symbol: "BRK-B", name: "B - Class"))?.symbol == "BRK-B")
        #expect(QuoteRequest("apple")?.company(among: listings) == "APC.F")
        #expect(QuoteRequest("appl")?.company(among: listings) == nil)
        #expect(QuoteRequest("...")?.company(among: listings) == nil)
    }
}
