import MarketData

/// The shape of a stock's last month, small enough for a row.
public struct Sparkline: Hashable, Sendable {
    /// One for each close, oldest first, from 0 at the lowest to 1 at the highest.
    public let heights: [Double]
    /// Which way the month went.
    public let trend: Trend
    /// "Past month: up 3.20%".
    public let spoken: String

    /// How many may be fetched together. Each can cost a provider a whole history.
    package static let mostAtOnce = 20

    /// The first day that the sparkline for `today` covers.
    static func firstDay(endingOn today: Day) -> Day { today.adding(months: -1) }

    /// Nil for fewer than two bars, which have no shape.
    package init?(_ bars: [Bar]) {
        let closes = bars.map(\.close)
        guard closes.count > 1, let first = closes.first, let last = closes.last,
            let lowest = closes.min(), let highest = closes.max()
        else { return nil }
        let spread = (highest - lowest).approximation
        heights = closes.map { spread > 0 ? ($0 - lowest).approximation / spread : 0.5 }
        trend = Trend(last - first)
        let size = Percent((last - first).magnitude, of: first)?.text ?? .unknown
        spoken = "Past month: " + (trend == .flat ? "unchanged" : "\(trend.rawValue) \(size)")
    }
}
