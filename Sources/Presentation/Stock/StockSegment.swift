/// The parts of a stock's screen.
public enum StockSegment: String, CaseIterable, Identifiable, Sendable {
    case overview, current, historical, news

    public var id: String { rawValue }

    public var title: String {
        switch self {
        case .overview: "Overview"
        case .current: "Current"
        case .historical: "Historical"
        case .news: "News"
        }
    }
}
