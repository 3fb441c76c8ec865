/// A ticker in its one spelling: upper case, a hyphen before a US share class (`BRK-B`), and a
/// full stop before an exchange suffix (`HSBA.L`).
package struct Symbol: Hashable, Comparable, Sendable, TextCodable, CodingKeyRepresentable {
    package static let maximumLength = 24
    package static let expectedText = "a stock symbol"

    /// The fund against which an account's performance is measured.
    package static let benchmark = Symbol(spelling: "SPY")

    package let description: String

    private init(spelling: String) { description = spelling }

    /// Ignores case and surrounding spaces. Nil for what no exchange could have issued.
    package init?(_ text: String) {
        var bytes = Array(text.trimmed.utf8)
        guard bytes.count <= Self.maximumLength else { return nil }
        for index in bytes.indices where (0x61...0x7A).contains(bytes[index]) {
            bytes[index] -= 0x20
        }
        // Only A, B and C: `.F`, `.L`, `.T` and `.V` are exchanges.
        if bytes.count > 2, "./".utf8.contains(bytes[bytes.count - 2]),
            "ABC".utf8.contains(bytes[bytes.count - 1])
        {
            bytes[bytes.count - 2] = UInt8(ascii: "-")
        }
        let isAlphanumeric = { (0x41...0x5A).contains($0) || (0x30...0x39).contains($0 as UInt8) }
        guard let first = bytes.first, isAlphanumeric(first) || first == UInt8(ascii: "^"),
            bytes.contains(where: isAlphanumeric),
            bytes.dropFirst().allSatisfy({ isAlphanumeric($0) || ".-=&_".utf8.contains($0) })
        else { return nil }
        description = String(decoding: bytes, as: UTF8.self)
    }

    package static func < (lhs: Symbol, rhs: Symbol) -> Bool { lhs.description < rhs.description }

    package var codingKey: any CodingKey { description.codingKey }

    package init?(codingKey: some CodingKey) { self.init(codingKey.stringValue) }
}
