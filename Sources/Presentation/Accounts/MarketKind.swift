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

/// When market orders fill, as it is offered to someone who opens an account.
public enum FillChoice: String, CaseIterable, Identifiable, Sendable {
    case instant, exchange

    public static let question = "Market Orders Fill"

    public var id: String { rawValue }
    public var title: String { self == .instant ? "At once" : "Like an exchange" }

    public var summary: String {
        self == .instant
            ? "At the latest price, even while the market is closed."
            : "At the next price after your order, in trading hours."
    }

    package init(_ rule: FillRule) { self = rule == .instant ? .instant : .exchange }

    package var rule: FillRule { self == .instant ? .instant : .exchange }
}
