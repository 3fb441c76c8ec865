import Foundation

extension BrokerEvent {
    /// The name of the last event of a stream that fails, whose data is a ``Problem``.
    package static let problemName = "problem"

    /// The name and the JSON of its server-sent event.
    package func encoded() throws -> (name: String, data: Data) {
        switch self {
        case .quote(let quote): ("quote", try WireJSON.encode(quote))
        case .failures(let all): ("failures", try WireJSON.encode(FailureList(failures: all)))
        case .order(let order): ("order", try WireJSON.encode(order))
        case .account(let account): ("account", try WireJSON.encode(account))
        }
    }

    /// Nil for an event that this version does not know.
    ///
    /// - Throws: The error that a problem event carries, or `unreadable`.
    package init?(name: String, data: Data) throws(BrokerError) {
        switch name {
        case "quote": self = .quote(try WireJSON.decode(from: data))
        case "failures":
            self = .failures(try WireJSON.decode(FailureList.self, from: data).failures)
        case "order": self = .order(try WireJSON.decode(from: data))
        case "account": self = .account(try WireJSON.decode(from: data))
        case Self.problemName: throw BrokerError(try WireJSON.decode(Problem.self, from: data))
        default: return nil
        }
    }
}
