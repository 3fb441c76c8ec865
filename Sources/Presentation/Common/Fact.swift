/// A name and its value, as one row of a list.
public struct Fact: Hashable, Identifiable, Sendable {
    public let name: String
    public let text: String
    /// The colour and the arrow of a gain or a loss. Nil for a plain value.
    public let trend: Trend?

    public var id: String { name }

    package init(_ name: String, _ text: String, trend: Trend? = nil) {
        self.name = name
        self.text = text
        self.trend = trend
    }

    package init(_ name: String, _ change: Change) {
        self.init(name, change.text, trend: change.trend)
    }
}
