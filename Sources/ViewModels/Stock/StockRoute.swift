import Presentation

/// A stock's screen, as a place to navigate to.
public struct StockRoute: Hashable, Identifiable, Sendable {
    let symbol: String
    /// The one that it opens on.
    let segment: StockSegment

    public var id: Self { self }

    public init(_ symbol: String) { self.init(symbol, segment: .overview) }

    init(_ symbol: String, segment: StockSegment) {
        self.symbol = symbol
        self.segment = segment
    }
}
