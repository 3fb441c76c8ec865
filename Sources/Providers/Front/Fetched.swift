import MarketData

/// A provider's answer, and when it came.
struct Fetched<Value: Codable & Sendable>: Codable, Sendable {
    var value: Value
    var provider: String
    var time: Timestamp
    var isStorable: Bool

    init(_ value: Value, from terms: Terms, at time: Timestamp) {
        self.value = value
        self.time = time
        provider = terms.id
        isStorable = terms.allowsStorage
    }
}
