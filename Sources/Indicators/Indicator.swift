import MarketData

/// A technical indicator, with the values and the warm-up that TA-Lib gives it.
package enum Indicator: String, CaseIterable, Codable, Sendable {
    case sma, ema, stoch, rsi, adx, cci, bbands, macd

    /// The periods that may be asked for.
    package static let periods = 2...500

    /// How many bars it looks back over. For STOCH that is the window of the raw %K. For MACD it
    /// is the fast average, and the slow one keeps its proportion of 26 to 12.
    package var defaultPeriod: Int {
        switch self {
        case .stoch: 5
        case .ema: 10
        case .macd: 12
        case .rsi, .adx: 14
        case .sma, .cci, .bbands: 20
        }
    }

    /// The slow average of a MACD whose fast one has `period`.
    package static func slowPeriod(forFast period: Int) -> Int { (period * 26 + 6) / 12 }

    /// A value or a gap for each of `bars`, which are oldest first and adjusted for splits.
    ///
    /// - Parameter period: Nil for ``defaultPeriod``. It is held within ``periods``.
    package func series(over bars: [Bar], period: Int? = nil) -> IndicatorSeries {
        IndicatorSeries(
            dates: bars.map(\.day), series: values(over: PriceColumns(bars), period: period))
    }

    /// Each of the indicator's lines by name, as long as `prices` are.
    package func values(over prices: PriceColumns, period: Int? = nil) -> [String: [Double?]] {
        let period = min(
            max(period ?? defaultPeriod, Self.periods.lowerBound), Self.periods.upperBound)
        return lines(over: prices, period: period).mapValues { line in
            var values = [Double?](repeating: nil, count: prices.count)
            let warmUp = prices.count - line.count
            for index in line.indices where line[index].isFinite {
                values[warmUp + index] = line[index]
            }
            return values
        }
    }

    private func lines(over prices: PriceColumns, period: Int) -> [String: Line] {
        switch self {
        case .sma: return ["value": prices.close.simpleAverage(period)]
        case .ema: return ["value": prices.close.exponentialAverage(period)]
        case .rsi: return ["value": prices.relativeStrength(period)]
        case .adx: return ["value": prices.averageDirectionalIndex(period)]
        case .cci: return ["value": prices.commodityChannelIndex(period)]
        case .stoch:
            let (k, d) = prices.slowStochastic(period, smoothing: 3)
            return ["k": k, "d": d]
        case .bbands:
            let (upper, middle, lower) = prices.bollingerBands(period, deviations: 2)
            return ["upper": upper, "middle": middle, "lower": lower]
        case .macd:
            let (macd, signal, histogram) = prices.convergenceDivergence(
                fast: period, slow: Self.slowPeriod(forFast: period), signal: 9)
            return ["macd": macd, "signal": signal, "histogram": histogram]
        }
    }
}
