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
    /// As many as a spreadsheet has.
    static let maximumColumns = 16_384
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
