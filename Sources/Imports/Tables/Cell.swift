import Foundation

/// The text of one cell, without its quotes or the spaces around it.
struct Cell: Hashable {
    let bytes: ArraySlice<UInt8>

    var isEmpty: Bool { bytes.isEmpty }
    var text: String {
        String(decoding: bytes.prefix(ImportLimits.maximumTextBytes), as: UTF8.self)
    }

    /// The text with full-width forms, typographic dashes and unusual spaces made ordinary.
    var plainText: String {
        guard bytes.contains(where: { $0 >= 0x80 }) else { return text }
        let scalars = text.unicodeScalars.compactMap { scalar -> Unicode.Scalar? in
            switch scalar.value {
            case 0xFF01...0xFF5E: Unicode.Scalar(scalar.value - 0xFEE0)
            case 0x2010...0x2015, 0x2212: "-"
            case 0x2019: "'"
            case 0x200B...0x200F, 0x202A...0x202E, 0xFEFF: nil
            default: scalar.properties.isWhitespace ? " " : scalar
            }
        }
        return String(String.UnicodeScalarView(scalars)).trimmingCharacters(in: .whitespaces)
    }

    /// The words, in lower case and without punctuation.
    var words: [String] {
        plainText.lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    }

    /// Whether the cell is empty, or one of the ways of writing that there is no value.
    var isBlank: Bool {
        guard let last = bytes.last else { return true }
        guard !last.isDigit, bytes.count <= 16 else { return false }
        return Self.placeholders.contains(plainText.lowercased().filter { !"-$#. ".contains($0) })
    }

    /// Whether the cell labels a row that sums up the others.
    var labelsSummary: Bool {
        guard bytes.count <= 80 else { return false }
        let words = words
        return [words.first, words.last].contains { Self.summaryWords.contains($0 ?? "") }
    }

    private static let placeholders: Set = ["", "n/a", "na", "nan", "null", "none", "unavailable"]
    private static let summaryWords: Set = [
        "total", "totals", "subtotal", "subtotals", "sum", "average", "summe", "gesamt",
    ]
}

extension Cell {
    init(_ text: some StringProtocol) { bytes = ArraySlice(text.utf8) }
}
