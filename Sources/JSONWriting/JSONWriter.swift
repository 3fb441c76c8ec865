/// Writes an `Encodable` value as JSON in one pass, with keys in the order that it gives them.
///
/// Foundation's encoder builds a tree first, which took more time than all the rest of an order.
/// This one knows no special types, such as `Date` or `Data`, and a container cannot be written to
/// again once one that comes after it has been.
package final class JSONWriter {
    package static func bytes(of value: some Encodable) throws -> [UInt8] {
        let writer = JSONWriter()
        try writer.write(value, depth: 0)
        writer.text.close(toDepth: 0)
        return writer.text.bytes
    }

    var text = JSONText()

    private init() {}

    /// - Parameter depth: How many objects and lists are open around the value.
    func write(_ value: some Encodable, depth: Int) throws {
        let start = text.bytes.count
        try value.encode(to: ValueEncoder(writer: self, depth: depth))
        if text.bytes.count == start { text.open(.object, depth: depth) }
    }
}
