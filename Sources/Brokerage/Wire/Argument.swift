/// Where a value goes in a call, and how it is found there again.
struct Argument<Value: Sendable>: Sendable {
    let fields: [Signature.Field]
    let write: @Sendable (Value, inout Call) throws -> Void
    let read: @Sendable (Call) throws -> Value

    /// The same argument, seen as another type.
    func map<Other>(
        _ forth: @escaping @Sendable (Value) throws -> Other,
        back: @escaping @Sendable (Other) -> Value
    ) -> Argument<Other> {
        Argument<Other>(
            fields: fields, write: { try write(back($0), &$1) }, read: { try forth(read($0)) })
    }

    /// This argument and another, as a pair.
    func and<Other>(_ other: Argument<Other>) -> Argument<(Value, Other)> {
        Argument<(Value, Other)>(fields: fields + other.fields) { values, call in
            try write(values.0, &call)
            try other.write(values.1, &call)
        } read: {
            (try read($0), try other.read($0))
        }
    }
}

extension Argument where Value: Parameter {
    /// A segment of the path. One that cannot be read names nothing, which `unknown` reports.
    static func path(_ name: String, unknown: @escaping @Sendable (String) -> BrokerError) -> Self {
        Self(fields: [.path(name, Value.self)]) { value, call in
            call.path[name] = value.parameter
        } read: { call in
            let text = call.path[name] ?? ""
            guard let value = Value(parameter: text) else { throw unknown(text) }
            return value
        }
    }

    static func query(_ name: String, default fallback: Value) -> Self {
        Argument<Value?>.query(name).map({ $0 ?? fallback }, back: { $0 })
    }
}

extension Argument {
    /// A query value that may be left out, or left empty.
    static func query<Wrapped: Parameter>(_ name: String) -> Self where Value == Wrapped? {
        Self(fields: [.query(name, Wrapped.self)]) { value, call in
            call.query[name] = value?.parameter
        } read: { call in
            guard let text = call.query[name], !text.isEmpty else { return nil }
            guard let value = Wrapped(parameter: text) else {
                throw BrokerError(.unreadable, "“\(name)” is not \(Wrapped.expectedText)")
            }
            return value
        }
    }

    static func json(_ type: Value.Type) -> Self where Value: Codable {
        Self(fields: [.body(.json(type))]) { value, call in
            call.body = try WireJSON.encode(value)
        } read: { call in
            try WireJSON.decode(from: call.body)
        }
    }
}
