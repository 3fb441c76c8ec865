import MarketData
import Providers
import TestSupport
import Testing

@Suite(.enabled(if: ReferenceData.isPresent)) struct AlphaVantageTests {
    let stage: Stage
    let market: LiveMarket

    init() throws {
        stage = try Stage()
        market = try stage.market("alphavantage")
    }

    @Test(
        arguments: [
            ("2018-10-05T22:00:00Z", "2018-10-05T20:00:00Z", nil),
            ("2018-10-05T15:00:00Z", "2018-10-05T13:30:00Z", 90),
        ] as [(Timestamp, Timestamp, Int?)])
    func aQuoteIsDatedNoLaterThanItCanBe(now: Timestamp, time: Timestamp, delay: Int?) async throws
    {
        stage.clock.set(to: now)
        try stage.on("GLOBAL_QUOTE", replay: "alphavantage/global-quote-msft.json")
        let quote = try await market.quote(for: "MSFT")
        #expect(
            quote.price == "112.13" && quote.changePercent == "-0.5852"
                && quote.volume == 29_062_853)
        #expect(quote.time == time && quote.delayMinutes == delay)
    }

    @Test func aFreeKeyGetsTheShortSeriesAndItsActions() async throws {
        try stage.on("TIME_SERIES_DAILY&", replay: "alphavantage/time-series-daily-tsla.json")
        stage.on(
            "SPLITS",
            send: #"{"data": [{"effective_date": "2020-08-31", "split_factor": "5.0000"}]}"#)
        stage.on(
            "DIVIDENDS",
            send: """
                {"data": [{"ex_dividend_date": "2027-01-04", "amount": "2"},
                {"ex_dividend_date": "2021-04-23", "amount": "1.5"}]}
                """)
        let history = try await market.history(of: "TSLA")
        #expect(history.bars.map(\.close) == ["719.69", "729.40"])
        #expect(history.splits == [Split(day: "2020-08-31", ratio: "5:1")])
        #expect(history.dividends == [Dividend(day: "2021-04-23", perShare: "1.50")])
        #expect(stage.count() == 3)
    }

    @Test(arguments: [("time-series-daily-adjusted", 1), ("premium-outputsize-full", 4)])
    func aLargeBudgetAsksForTheWholeSeries(file: String, calls: Int) async throws {
        try stage.on("outputsize=full", replay: "alphavantage/\(file).json")
        try stage.on("TIME_SERIES_DAILY&", replay: "alphavantage/time-series-daily-tsla.json")
        let market = try stage.market("alphavantage", ["ALPHAVANTAGE_BUDGET": "75/minute"])
        #expect(
            try await market.history(of: "TSLA").bars.map(\.volume) == [35_590_255, 27_703_323])
        #expect(stage.count() == calls)
    }

    @Test func symbolsAreRespelledBothWays() async throws {
        try stage.on("keywords=IBM", replay: "alphavantage/symbol-search-ibm.json")
        try stage.on("keywords=BA", replay: "alphavantage/symbol-search-ba.json")
        try stage.on("symbol=IBM.DEX", replay: "alphavantage/global-quote-msft.json")
        #expect(
            try await market.search(SearchQuery("IBM")).suffix(3).map(\.symbol) == [
                "IBM.F", "IBM.L", "IBM.DE",
            ])
        #expect(
            try await market.search(SearchQuery("BA", exchange: "Hong Kong")).map(\.symbol) == [
                "6190.HK"
            ])
        #expect(try await market.quote(for: "IBM.DE").currency == "EUR")
    }

    @Test func profileAndMovers() async throws {
        try stage.on("OVERVIEW", replay: "alphavantage/overview-ibm.json")
        try stage.on("TOP_GAINERS", replay: "alphavantage/top-gainers-losers.json")
        let profile = try await market.profile(of: "IBM")
        #expect(
            [profile.name, profile.sector] == ["International Business Machines", "Technology"])
        let leader = try #require(try await market.movers(.active).quotes.first)
        #expect(leader.symbol == "SOXS" && leader.changePercent == "11.9105")
        #expect(leader.time == "2026-05-15T20:00:00Z")
    }

    @Test(arguments: [
        ("error-missing-key", "refused the API key"), ("global-quote-unknown-symbol", "unknown"),
        ("throttle-information-daily", "quota"), ("throttle-information-per-second", "rate limit"),
        ("throttle-note-per-minute", "rate limit"),
    ]) func refusalsComeWithStatus200(file: String, cause: String) async throws {
        try stage.on("/", replay: "alphavantage/\(file).json")
        #expect(await failure { try await market.quote(for: "IBM") }?.contains(cause) == true)
    }
}
