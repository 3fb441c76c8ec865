import Trading

/// A market, as it is offered to someone who opens an account.
public enum MarketKind: String, CaseIterable, Identifiable, Sendable {
    case simulated, live, history, statement

    public var id: String { rawValue }

    public var title: String {
        switch self {
        case .simulated: "Simulated"
        case .live: "Live"
        case .history: "History"
        case .statement: "Statement"
        }
    }

    public var summary: String {
        switch self {
        case .simulated: "Made-up prices that move day and night."
        case .live: "Today's real prices, with virtual money."
        case .history: "Real past prices, at your own pace."
        case .statement: "The prices in your file, for viewing only."
        }
    }

    package init(_ market: Market) {
        self =
            switch market {
            case .simulated: .simulated
            case .live: .live
            case .history: .history
            case .statement: .statement
            }
    }

    package var market: Market {
        switch self {
        case .simulated: .simulated
        case .live: .live
        case .history: .history
        case .statement: .statement
        }
    }
}
