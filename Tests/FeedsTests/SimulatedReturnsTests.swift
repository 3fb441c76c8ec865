import Feeds
import Foundation
import MarketData
import TestSupport
import Testing

/// The statistics that make a series look like a price.
struct SimulatedReturnsTests {
    @Test(arguments: [1, 2, 3] as [UInt64])
    func returnsBehaveLikeAStocks(seed: UInt64) throws {
        let market = SimulatedMarket(seed: seed, clock: TestClock("2026-06-10T12:00:00Z"))
        let bars = try market.history(of: "AAPL").bars.dropLast()
        let apple = returns(of: bars)
        let index = returns(of: try market.history(of: "SPY").bars.dropLast())
        let sizes = apple.map(abs)
        let volumes = bars.dropFirst().map { Double($0.volume ?? 0) }

        let yearlyVolatility = (mean(apple.map { $0 * $0 }) * 365).squareRoot()
        #expect((0.2...0.34).contains(yearlyVolatility))
        #expect(abs(correlation(apple, Array(apple.dropFirst()))) < 0.1, "no pattern to trade on")
        #expect(correlation(sizes, Array(sizes.dropFirst())) > 0.05, "wild days come together")
        #expect(correlation(apple, index) > 0.4, "stocks follow the market")
        #expect(correlation(sizes, volumes) > 0.3, "volume follows the moves")
        #expect((35e6...75e6).contains(mean(volumes)))
    }

    private func returns(of bars: ArraySlice<Bar>) -> [Double] {
        zip(bars, bars.dropFirst()).map { log($1.close.approximation / $0.close.approximation) }
    }

    private func mean(_ values: [Double]) -> Double { values.reduce(0, +) / Double(values.count) }

    private func correlation(_ first: [Double], _ second: [Double]) -> Double {
        func covariance(_ first: [Double], _ second: [Double]) -> Double {
            mean(zip(first, second).map(*)) - mean(first) * mean(second)
        }
        let spread = covariance(first, first) * covariance(second, second)
        return covariance(first, second) / spread.squareRoot()
    }
}
