import MarketData
import Presentation
import TestSupport
import Testing

extension [Bar] {
    /// One bar for each session, closing at 100, 101, 102 and so on, half a dollar above its open.
    static func climbing(from first: Day, to last: Day, volume: Int? = 1000) -> [Bar] {
        let days = (first...last).filter { TradingCalendar.nyse.session(on: $0) != nil }
        return days.enumerated().compactMap { index, day in
            let close = Price(whole: 100 + index)
            return Bar(
                day: day, open: close - "0.5", high: close + "1", low: close - "1", close: close,
                volume: volume)
        }
    }

    /// Five-minute bars at 200 dollars, from the opening bell.
    static func session(on day: Day, count: Int) -> [Bar] {
        (0..<count).compactMap {
            let start = day.inNewYork(hour: 9, minute: 30) + .minutes(5 * $0)
            return Bar(day: day, start: start, close: "200", volume: 10)
        }
    }
}

extension StockChart {
    init(_ kind: Kind, _ range: ChartRange, _ style: Style? = nil, study: ChartStudy = .price) {
        self.init(kind)
        self.range = range
        self.style = style ?? self.style
        selection = StudySelection(study)
    }

    func frame(of prices: StockPrices) throws -> ChartFrame {
        let plot = try #require(self.plot(of: prices))
        return plot.frame(in: plot.window(for: shownRange(for: prices)))
    }

    func frame(of bars: [Bar]) throws -> ChartFrame {
        try frame(of: StockPrices(symbol: "ACME", daily: bars))
    }
}
