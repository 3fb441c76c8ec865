import MarketData

/// Writes CSV that is safe to open in a spreadsheet.
///
///     var csv = CSVWriter(header: ["name", "amount"])
///     csv.append(["=1+1", "-5.00"])  // '=1+1,-5.00
package struct CSVWriter {
    package private(set) var text = ""

    package init(header: [String]) { append(header) }

    /// Adds a row, in which nil is an empty cell. A cell that a spreadsheet would run as a formula
    /// gets an apostrophe in front; a negative number does not.
    package mutating func append(_ cells: [String?]) {
        text += cells.map { Self.field($0 ?? "") }.joined(separator: ",")
        text += "\n"
    }

    /// Takes off the apostrophe that ``append(_:)`` puts on.
    static func unguarded(_ text: String) -> String {
        guard text.unicodeScalars.first == "'", needsGuard(text) else { return text }
        return String(text.unicodeScalars.dropFirst())
    }

    private static func field(_ text: String) -> String {
        let safe = needsGuard(text) ? "'" + text : text
        // Semicolons and tabs are quoted too: they separate cells in some spreadsheets.
        guard safe.utf8.contains(where: ",;\"\t\r\n".utf8.contains) else { return safe }
        let bytes = safe.utf8.flatMap { $0 == .quote ? [$0, $0] : [$0] }
        return "\"\(String(decoding: bytes, as: UTF8.self))\""
    }

    /// Looks past apostrophes, so that text which begins with its own is told from guarded text.
    private static func needsGuard(_ text: String) -> Bool {
        let rest = text.utf8.drop { $0 == UInt8(ascii: "'") || $0 == .space }
        guard let first = rest.first, "=+-@\t\r\n".utf8.contains(first) else { return false }
        return first != .hyphen || Money(rounding: Substring(rest)) == nil
    }
}
