import Foundation
import MarketData
import TestSupport
import Testing

struct PriceHistoryTests {
    let split = Split(day: "2020-08-31", ratio: "5:1")

    @Test func aRestatedFeedIsChartedAdjustedAndValuedAsTraded() {
        let history = PriceHistory(
            splitAdjusted: [
                Bar(day: "2020-08-31", close: "101")!,
                Bar(day: "2020-08-28", close: "100", volume: 500)!,
            ], splits: [split], dividends: [Dividend(day: "2020-08-28", perShare: "0.2")])
        #expect(history.adjustedBars.map(\.close) == ["100", "101"])
        #expect(history.bars.map(\.close) == ["500", "101"])
        #expect(history.bars[0].volume == 100)
        #expect(history.dividends.map(\.perShare) == ["1"])
        #expect(history.through("2020-08-30").adjustedBars.map(\.close) == ["500"])
    }

    @Test(
        arguments: [
            (7, "7:1"), (1.5, "3:2"), (0.1, "1:10"), (0.333333, "1:3"), (0.3333, "1:3"),
            (0.6667, "2:3"), (0.005, "1:200"), (1.998, "999:500"), (0, nil), (.nan, nil),
        ] as [(Double, SplitRatio?)])
    func factorsBecomeRatios(factor: Double, ratio: SplitRatio?) {
        #expect(SplitRatio(factor: factor) == ratio)
    }

    @Test func zeroIsNoPrice() throws {
        let time: Timestamp = "2026-01-05T15:00:00Z"
        #expect(Quote(symbol: "A", name: "A", price: "0", time: time, source: "Test") == nil)
        let quote = Quote(symbol: "A", name: "A", price: "4", bid: "0", time: time, source: "Test")
        let json = try JSONEncoder().encode(quote)
        #expect(String(decoding: json, as: UTF8.self).contains(#""bid":null"#))
        #expect(try JSONDecoder().decode(Quote.self, from: json) == quote)
    }

    @Test func searchPutsTheSymbolBeforeTheName() {
        let listings = [
            Listing(symbol: "WFC", name: "Wells Fargo"), Listing(symbol: "FDX", name: "FedEx"),
            Listing(symbol: "F", name: "Ford"), Listing(symbol: "PFE", name: "Pfizer"),
        ]
        #expect(SearchQuery(" f").matches(in: listings).map(\.symbol) == ["F", "FDX", "WFC"])
    }
}
