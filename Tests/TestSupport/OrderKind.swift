import MarketData
import Trading

extension Order.Kind {
    /// The type that takes these terms, so that a test need not name both.
    package init(limit: Price?, stop: Price?, trail: Trail?) {
        self =
            switch (limit, stop, trail) {
            case (_, _, .some): .trailingStop
            case (.some, .some, _): .stopLimit
            case (.some, nil, _): .limit
            case (nil, .some, _): .stop
            case (nil, nil, _): .market
            }
    }
}
