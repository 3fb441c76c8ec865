import MarketData

/// An indicator's lines, each with one entry for each date.
package struct IndicatorSeries: Codable, Hashable, Sendable {
    /// Oldest first.
    package let dates: [Day]
    /// Nil while a line warms up, and where it has no meaning, as when prices stand still.
    package let series: [String: [Double?]]

    package init(dates: [Day], series: [String: [Double?]]) {
        self.dates = dates
        self.series = series
    }

    /// The part from one day to another, both included. Empty if `to` comes before `from`.
    package func cut(from: Day?, to: Day?) -> IndicatorSeries {
        let start = from.map { from in dates.partitioningIndex { $0 >= from } } ?? 0
        let end = to.map { to in dates.partitioningIndex { $0 > to } } ?? dates.count
        return IndicatorSeries(
            dates: Array(dates.prefix(end).dropFirst(start)),
            series: series.mapValues { Array($0.prefix(end).dropFirst(start)) })
    }
}
