import Presentation

/// A stock's screen, as a place to navigate to.
package struct StockRoute: Hashable, Identifiable, Sendable {
    package let symbol: String
    /// The one that it opens on.
    let segment: StockSegment

    package var id: Self { self }

    package init(_ symbol: String) { self.init(symbol, segment: .overview) }

    init(_ symbol: String, segment: StockSegment) {
        self.symbol = symbol
        self.segment = segment
    }
}
