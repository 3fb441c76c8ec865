/// Why a file could not be read.
package struct ImportError: Error, Hashable, CustomStringConvertible {
    /// Names the cause and the fix. It does not repeat ``line``.
    package let message: String
    /// Counted from 1, as a text editor does. Nil when the file as a whole is at fault.
    package let line: Int?
    package let isTooLarge: Bool

    package init(_ message: String, line: Int? = nil, isTooLarge: Bool = false) {
        self.message = message
        self.line = line
        self.isTooLarge = isTooLarge
    }

    package static let tooLarge = ImportError(
        "The file is larger than \(ImportLimits.maximumBytes >> 20) MB. "
            + "Remove the rows or columns that you don't need.",
        isTooLarge: true)

    package var description: String { line.map { "Line \($0): \(message)" } ?? message }
}

package enum ImportLimits {
    package static let maximumBytes = 20 << 20
    /// How many rows with something in them may stand above a table's header.
    static let maximumTitleRows = 100
    /// As many as a spreadsheet has, as for the rows.
    static let maximumColumns = 16_384
    static let maximumRows = 1_048_576
    /// How many of a row's cells are read as headings. Any row of words might be the header, and a
    /// heading costs far more to read than a cell does to skip.
    static let maximumHeadings = 256
    /// An exported account of ``maximumBytes`` has about half as many.
    static let maximumJSONValues = 2_000_000
    /// Room for an exported account's longest, which is a URL.
    static let maximumJSONStringBytes = 16_384
    /// How much of a cell is read as text. Comparing Unicode takes time that grows with the square
    /// of a run of accents, so no string that comes from a file may be long.
    static let maximumTextBytes = 1000
    /// The Unicode scalars that are kept of a security's name.
    package static let maximumNameLength = 200
}

extension String {
    /// A piece of a file made fit for a message: quoted, short and on one line.
    var quoted: String {
        let shown = unicodeScalars.prefix(40).map {
            $0.properties.generalCategory == .control ? " " : $0
        }
        return "\"\(String(UnicodeScalarView(shown)))\(unicodeScalars.count > 40 ? "…" : "")\""
    }
}
