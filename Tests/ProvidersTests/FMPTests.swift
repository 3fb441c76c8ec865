import MarketData
import Providers
import TestSupport
import Testing

@Suite(.enabled(if: ReferenceData.isPresent)) struct FMPTests {
    let stage: Stage
    let market: LiveMarket

    init() throws {
        stage = try Stage()
        market = try stage.market("fmp")
    }

    @Test func quoteAndProfile() async throws {
        try stage.on("/stable/quote", replay: "fmp/stable-quote-aapl.json")
        try stage.on("/stable/profile", replay: "fmp/stable-profile-aapl.json")
        let quote = try await market.quote(for: "AAPL")
        #expect(
            quote.price == "256.08" && quote.changePercent == "4.3096"
                && quote.volume == 101_865_199)
        let profile = try await market.profile(of: "AAPL")
        #expect(profile.logo == "https://images.financialmodelingprep.com/symbol/AAPL.png")
        #expect(stage.requests().allSatisfy { $0.query["apikey"] == Stage.key })
    }

    @Test func historyIsUnadjustedForPastSplitsOnly() async throws {
        try stage.on("eod/full", replay: "fmp/stable-eod-full-aapl.json")
        try stage.on("/dividends", replay: "fmp/stable-dividends-aapl.json")
        stage.on(
            "/splits",
            send: """
                [{"date": "2026-12-01", "numerator": 5, "denominator": 1},
                 {"date": "2024-02-28", "numerator": 2, "denominator": 1}]
                """)
        let history = try await market.history(of: "AAPL")
        #expect(history.bars.suffix(2).map(\.close) == ["365.26", "181.42"])
        #expect(history.splits == [Split(day: "2024-02-28", ratio: "2:1")])
        #expect(history.dividends.last == Dividend(day: "2025-08-11", perShare: "0.26"))
    }

    @Test func aHistoryIsNotBelievedWhileItsSplitsCannotBeRead() async throws {
        try stage.on("eod/full", replay: "fmp/stable-eod-full-aapl.json")
        stage.on("/splits", status: 500, send: "")
        #expect(
            await failure { try await market.history(of: "AAPL") }?.contains("HTTP 500") == true)
    }

    @Test func intradayTimesAreNewYorks() async throws {
        try stage.on("chart/5min", replay: "fmp/stable-intraday-5min-aapl.json")
        let bars = try await market.intradayBars(of: "AAPL", interval: .fiveMinutes)
        #expect(bars.map(\.start) == ["2024-01-02T20:50:00Z", "2024-01-02T20:55:00Z"])
    }

    @Test func searchMoversAndNews() async throws {
        try stage.on("search-symbol", replay: "fmp/stable-search-symbol-adyen.json")
        try stage.on("search-name", replay: "fmp/stable-search-name-adyen.json")
        try stage.on("most-actives", replay: "fmp/stable-most-actives.json")
        try stage.on("news/stock", replay: "fmp/stable-news-aapl.json")
        let found = try await market.search(SearchQuery("adyen"))
        #expect(found.map(\.symbol) == ["ADYEN.AS", "ADYYF", "ADYEY", "1N8.DE", "0YP5.L"])
        #expect(found.last?.currency == "EUR")
        let active = try await market.movers(.active).quotes
        #expect(active.count == 25 && active.first?.changePercent == "80.0732")
        #expect(try await market.news(about: "AAPL").first?.published == "2025-08-22T20:23:55Z")
    }

    @Test(arguments: [
        ("error-401-invalid-key.json", 401, "refused the API key"),
        ("error-402-symbol-not-in-plan.txt", 402, "does not include this symbol"),
        ("error-403-legacy-endpoint.json", 403, "does not offer quotes"),
        ("error-429-limit-reached.json", 429, "quota"),
        ("error-429-limit-reached.json", 200, "quota"),
    ]) func refusals(file: String, status: Int, cause: String) async throws {
        try stage.on("/", status: status, replay: "fmp/\(file)")
        #expect(await failure { try await market.quote(for: "AAPL") }?.contains(cause) == true)
    }

    @Test func aSymbolOutsideThePlanBenchesNothingElse() async throws {
        stage.fmpQuotes()
        try stage.on("symbol=ODD", status: 402, replay: "fmp/error-402-symbol-not-in-plan.txt")
        stage.chart()
        let market = try stage.market("fmp,yahoo")
        #expect(try await market.quote(for: "ODD").source == "Yahoo Finance")
        #expect(try await market.quote(for: "AAPL").source == "Financial Modeling Prep")
        stage.clock.advance(by: .minutes(1))
        #expect(try await market.quote(for: "ODD").fetched == stage.clock.now)
        #expect(stage.count("symbol=ODD") == 1)
    }
}
