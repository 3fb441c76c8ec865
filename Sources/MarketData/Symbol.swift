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
        var text = text.trimmed
        guard text.utf8.count <= Self.maximumLength else { return nil }
        let spelling = text.withUTF8 { text in
            String(unsafeUninitializedCapacity: text.count) { Self.spell(text, into: $0) }
        }
        guard !spelling.isEmpty else { return nil }
        description = spelling
    }

    /// - Returns: The length of the spelling, which is zero if `text` is no symbol.
    private static func spell(
        _ text: UnsafeBufferPointer<UInt8>, into spelling: UnsafeMutableBufferPointer<UInt8>
    ) -> Int {
        var hasAlphanumeric = false
        for (index, byte) in text.enumerated() {
            spelling[index] = byte
            switch Unicode.Scalar(byte) {
            case "a"..."z":
                spelling[index] -= 0x20
                hasAlphanumeric = true
            case "A"..."Z", "0"..."9": hasAlphanumeric = true
            // Only A, B and C are classes: `.F`, `.L`, `.T` and `.V` are exchanges.
            case ".", "/":
                let isClass = index == text.count - 2 && "ABCabc".utf8.contains(text[index + 1])
                guard index > 0, isClass || byte == UInt8(ascii: ".") else { return 0 }
                if isClass { spelling[index] = UInt8(ascii: "-") }
            case "-", "=", "&", "_": guard index > 0 else { return 0 }
            case "^": guard index == 0 else { return 0 }
            default: return 0
            }
        }
        return hasAlphanumeric ? text.count : 0
    }

    package static func < (lhs: Symbol, rhs: Symbol) -> Bool { lhs.description < rhs.description }

    package var codingKey: any CodingKey { description.codingKey }

    package init?(codingKey: some CodingKey) { self.init(codingKey.stringValue) }
}
