import MarketData

/// The table at the top of the Current segment.
public struct QuoteTable: Hashable, Sendable {
    public struct Row: Hashable, Identifiable, Sendable {
        public let name: String
        public let text: String
        /// Set on the one row that is coloured and has an arrow.
        public var trend: Trend?
        /// What a screen reader says in place of the text, where that differs.
        public var spoken: String?

        public var id: String { name }
    }

    public let rows: [Row]

    /// - Parameter isOpen: While the market is open there is no close yet, so the previous one is
    ///   given.
    package init(_ quote: Quote, isOpen: Bool) {
        func row(_ name: String, _ text: String?) -> Row {
            Row(name: name, text: text ?? .unknown, spoken: text == nil ? "not available" : nil)
        }
        func text(_ price: Price?) -> String? { price?.text(in: quote.currency) }
        let change = Change(quote)
        let range = text(quote.low).flatMap { low in text(quote.high).map { "\(low) – \($0)" } }
        rows = [
            row("Stock Symbol", quote.symbol.description),
            row("Last Price", text(quote.price)),
            Row(name: "Change", text: change.text, trend: change.trend, spoken: change.spoken),
            row(
                "Timestamp", "\(quote.time.newYorkDay.text), \(quote.time.timeText(seconds: true))"),
            row("Open", text(quote.open)),
            row("Close", text(isOpen ? quote.previousClose : quote.price)),
            row("Day's Range", range),
            row("Volume", quote.volume?.groupedText),
        ]
    }
}
