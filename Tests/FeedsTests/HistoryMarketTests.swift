import Feeds
import MarketData
import TestSupport
import Testing

struct HistoryMarketTests {
    let prices: PriceFolder

    init() throws { prices = try PriceFolder() }

    @Test func quotesTheCloseAsItTraded() async throws {
        let market = try await prices.market(on: "2010-03-03")
        #expect(await market.status().now == "2010-03-03T21:00:00Z")
        #expect(
            try await market.quote(for: "AAPL")
                == Quote(
                    symbol: "AAPL", name: "Apple Inc.", price: "440", previousClose: "410",
                    open: "410", high: "441", low: "409", volume: 1200,
                    time: "2010-03-03T21:00:00Z", source: "Price files"))
    }

    @Test func restatesThePreviousCloseAcrossASplit() async throws {
        let quote = try await prices.market(on: "2010-03-04").quote(for: "AAPL")
        #expect(quote.price == "111" && quote.previousClose == "110")
    }

    @Test func answersAsIfTheFilesEndedOnItsDate() async throws {
        let cut = try PriceFolder()
        try cut.write(
            "AAPL.csv", "2010-03-01,396,402,395,400,1000,0,1\n2010-03-02,401,412,400,410,1100,0,1")
        let whole = try await prices.market(on: "2010-03-02")
        let ended = try await cut.market(on: "2010-03-02")
        #expect(try await whole.quote(for: "AAPL") == ended.quote(for: "AAPL"))
        #expect(try await whole.history(of: "AAPL") == ended.history(of: "AAPL"))
        #expect(try await whole.news(about: "AAPL") == ended.news(about: "AAPL"))
        for list in MoverList.allCases {
            #expect(try await whole.movers(list) == ended.movers(list))
        }
        let profile = try await whole.profile(of: "AAPL")
        #expect(profile.sector == "Technology" && profile.description == nil)
    }

    @Test func aStockThatHasYetToTradeIsUnknown() async throws {
        let market = try await prices.market(on: "2010-03-03")
        let unknown = FeedError.unknownSymbol("NEW")
        await #expect(throws: unknown) { try await market.quote(for: "NEW") }
        await #expect(throws: unknown) { try await market.history(of: "NEW") }
        await #expect(throws: unknown) { try await market.profile(of: "NEW") }
        await #expect(throws: unknown) { try await market.news(about: "NEW") }
        await #expect(throws: unknown) {
            try await market.intradayBars(of: "NEW", interval: .fiveMinutes)
        }
        #expect(try await market.search(SearchQuery("new")).isEmpty)
        #expect(await market.knownListings(matching: SearchQuery("new")).isEmpty)

        let later = try await prices.market(on: "2010-03-04")
        #expect(try await later.search(SearchQuery("new")).map(\.symbol) == ["NEW"])
        #expect(try await later.quote(for: "NEW").previousClose == nil)
    }

    @Test func aStockWhoseDataEndsKeepsItsLastPrice() async throws {
        #expect(try await !prices.market(on: "2010-03-02").quote(for: "OLD").stale)
        let market = try await prices.market(on: "2010-03-05")
        let quote = try await market.quote(for: "OLD")
        #expect(quote.price == "6" && quote.stale && quote.time == "2010-03-02T21:00:00Z")
        #expect(try await market.movers(.losers).quotes.map(\.symbol) == ["AAPL"])
    }

    @Test func aDayWithoutASessionMakesNothingStale() async throws {
        #expect(try await !prices.market(on: "2010-03-07").quote(for: "NEW").stale)
    }

    @Test func newsIsDerivedFromPrices() async throws {
        let news = try await prices.market(on: "2010-03-05").news(about: "AAPL")
        #expect(
            news.prefix(4).map(\.title) == [
                "Derived from prices: Apple Inc. goes ex-dividend, $0.25 a share",
                "Derived from prices: Apple Inc. falls 5.41%, closing at $105.00",
                "Derived from prices: Apple Inc. has a 4-for-1 split",
                "Derived from prices: Apple Inc. rises 0.91%, closing at $111.00",
            ])
    }
}
