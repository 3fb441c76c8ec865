import MarketData

/// The prices that indicators are computed from: one array for each, oldest first.
package struct PriceColumns: Sendable {
    package let high: [Double]
    package let low: [Double]
    package let close: [Double]

    /// The three must be equally long.
    package init(high: [Double], low: [Double], close: [Double]) {
        precondition(high.count == close.count && low.count == close.count)
        self.high = high
        self.low = low
        self.close = close
    }

    package init(_ bars: [Bar]) {
        let scale = Double(Int64(Price.scale))
        high = bars.map { Double($0.high.units) / scale }
        low = bars.map { Double($0.low.units) / scale }
        close = bars.map { Double($0.close.units) / scale }
    }

    package var count: Int { close.count }
}
