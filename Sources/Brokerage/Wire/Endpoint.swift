/// One route of the API, which a client writes calls to and the server reads them from.
///
///     let call = try API.order.call(accountID, 7)
///     API.order.signature.target(of: call)  // "/api/v1/accounts/1x2y/orders/7"
///     let (accountID, orderID) = try API.order.values(in: call)
package struct Endpoint<Reply, each Value: Sendable>: Sendable {
    package let signature: Signature
    private let arguments: (repeat Argument<each Value>)

    init(
        _ method: Signature.Method, _ path: String, _ arguments: repeat Argument<each Value>,
        reply: ReplyKind<Reply>, summary: String
    ) {
        var fields: [Signature.Field] = []
        repeat fields.append(contentsOf: (each arguments).fields)
        self.arguments = (repeat each arguments)
        signature = Signature(
            method: method, path: API.root + path, summary: summary, fields: fields,
            statuses: reply.statuses, reply: reply.content)
    }

    package func call(_ values: repeat each Value) throws -> Call {
        var call = Call()
        repeat try (each arguments).write(each values, &call)
        return call
    }

    /// - Throws: A ``BrokerError`` that names the first value that is missing or unreadable.
    package func values(in call: Call) throws -> (repeat each Value) {
        (repeat try (each arguments).read(call))
    }
}

/// How an endpoint answers when it succeeds.
struct ReplyKind<Reply> {
    let content: Signature.Content
    var statuses = [200]

    static func json(_ type: Reply.Type, statuses: [Int] = [200]) -> Self
    where Reply: Codable & Sendable {
        Self(content: .json(type), statuses: statuses)
    }
}

extension ReplyKind<Void> {
    static var nothing: Self { Self(content: .nothing, statuses: [204]) }
}

extension ReplyKind<ExportedFile> {
    static var file: Self { Self(content: .file) }
}

extension ReplyKind<BrokerEvent> {
    static var events: Self { Self(content: .events) }
}
