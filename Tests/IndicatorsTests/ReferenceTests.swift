import Indicators
import TestSupport
import Testing

@Suite(.enabled(if: ReferenceData.isPresent))
struct ReferenceTests {
    static let columns: [(Indicator, Int?, [String: String])] = [
        (.sma, 10, ["value": "sma10"]),
        (.sma, nil, ["value": "sma20"]),
        (.ema, nil, ["value": "ema10"]),
        (.rsi, nil, ["value": "rsi14"]),
        (.adx, nil, ["value": "adx14"]),
        (.cci, nil, ["value": "cci20"]),
        (.stoch, nil, ["k": "stoch_k", "d": "stoch_d"]),
        (.bbands, nil, ["upper": "bb_upper", "middle": "bb_middle", "lower": "bb_lower"]),
        (.macd, nil, ["macd": "macd", "signal": "macd_signal", "histogram": "macd_hist"]),
    ]

    @Test(arguments: columns)
    func matchesTALibRowForRow(indicator: Indicator, period: Int?, names: [String: String]) throws {
        let rows = try ReferenceData.rows("oracles/talib-AAPL.csv")
        func column(_ name: String) -> [Double?] { rows.map { $0[name].flatMap { Double($0) } } }
        func prices(_ name: String) -> [Double] { column(name).compactMap(\.self) }
        let input = PriceColumns(high: prices("high"), low: prices("low"), close: prices("close"))
        let lines = indicator.values(over: input, period: period)

        #expect(input.count == 600)
        #expect(Set(lines.keys) == Set(names.keys))
        for (name, line) in lines {
            let expected = column(try #require(names[name]))
            #expect(line.map { $0 == nil } == expected.map { $0 == nil }, "warm-up of \(name)")
            let errors = zip(line, expected).map { abs(($0 ?? 0) - ($1 ?? 0)) }
            #expect(try #require(errors.max()) < 1e-8, "\(name)")
        }
    }
}
