import Foundation

/// One column of a table, known by its heading. It is a class because it is passed for every cell.
final class Column: Hashable {
    let index: Int
    /// As written, for messages.
    let title: String
    /// The heading's bare letters and digits in lower case: `Adj. Close (USD)` is `adjclose`.
    let key: String
    /// The currency that the heading names, as in `Price (EUR)`.
    let unit: CurrencyMark?
    /// The power of ten in which the heading says that it counts: 6 for `Volume (M)`.
    let scale: Int

    init(index: Int, title: String) {
        self.index = index
        self.title = title
        var name = title.unicodeScalars.count <= 80 ? Cell(title).plainText : ""
        var unit: CurrencyMark?
        var scale = 0
        if let bracket = name.firstIndex(where: { "([".contains($0) }), bracket > name.startIndex {
            let aside = name[bracket...].filter { !"()[] ".contains($0) }
            unit = CurrencyMark(aside)
            scale = Self.scales[aside.lowercased().filter { !"$'".contains($0) }] ?? 0
            let stem = name[..<bracket].lowercased()
            name = stem + Self.qualifier(in: aside.lowercased(), after: stem)
        } else if let space = name.lastIndex(where: { " _".contains($0) }),
            let mark = CurrencyMark(String(name[space...].dropFirst()))
        {
            unit = mark
            name = String(name[..<space])
        }
        if !name.allSatisfy(\.isASCII) {
            name = name.folding(options: .diacriticInsensitive, locale: nil)
        }
        self.unit = unit
        self.scale = scale
        key = name.lowercased().filter { $0.isLetter || $0.isNumber || $0 == "%" }
    }

    static func == (lhs: Column, rhs: Column) -> Bool { lhs.index == rhs.index }

    func hash(into hasher: inout Hasher) { hasher.combine(index) }

    private static let scales = [
        "k": 3, "000": 3, "000s": 3, "thousands": 3, "inthousands": 3, "m": 6, "mn": 6, "mm": 6,
        "millions": 6, "inmillions": 6,
    ]

    /// The part of a bracketed aside that changes a heading's meaning. Most only repeat or explain.
    private static func qualifier(in aside: String, after stem: String) -> String {
        if aside.contains("share"), ["cost", "value"].contains(where: stem.contains) {
            return stem.contains("share") || stem.hasPrefix("av") ? "" : "pershare"
        }
        return ["%", "adj", "total"].contains(where: aside.contains) && !aside.contains("unadj")
            ? aside : ""
    }
}

/// The headings that mean one thing, best first.
struct Headings: ExpressibleByStringLiteral {
    let keys: [String]

    /// Takes ``Column/key``s with spaces or line breaks between them.
    init(stringLiteral list: String) {
        keys = list.split(whereSeparator: \.isWhitespace).map(String.init)
    }
}

/// The row that names a table's columns.
struct Header {
    let line: Int
    let columns: [Column]
    /// Says so, if some headings lie too far to the right to be read.
    private(set) var omission: String?
    private let width: Int
    private let columnsByKey: [String: [Column]]

    init(titles: [String], line: Int, width: Int) {
        self.line = line
        self.width = width
        columns = titles.enumerated().map { Column(index: $0, title: $1) }
        columnsByKey = Dictionary(grouping: columns, by: \.key)
    }

    /// Nil for a row that is plainly data, which is much quicker to tell than what it says.
    init?(_ row: Table.Row) {
        let cells = row.headings
        let words = cells.count { $0.bytes.contains(where: \.isLetter) }
        let numbers = cells.count {
            $0.bytes.last?.isDigit == true && $0.bytes.first?.isLetter == false
        }
        guard words > numbers else { return nil }
        self.init(titles: cells.map(\.text), line: row.line, width: row.width)
        if cells.count < row.count {
            omission = "Only the first \(cells.count) of \(row.count) columns were read."
        }
    }

    /// This header with the currencies of `row` added, if that is a row of units and names any.
    func adding(unitsIn row: Table.Row) -> Header? {
        let units = columns.map { row[$0].plainText.filter { !"()[]".contains($0) } }
        guard !row.contains(where: { $0.bytes.contains(where: \.isDigit) }),
            units.dropFirst().contains(where: { CurrencyMark($0) != nil }),
            row[self["currency"]].isEmpty
        else { return nil }
        let titles = zip(columns, units).map {
            CurrencyMark($1) == nil ? $0.title : "\($0.title) (\($1))"
        }
        var fuller = Header(titles: titles, line: line, width: width)
        fuller.omission = omission
        return fuller
    }

    /// The column with the best of these headings.
    subscript(headings: Headings) -> Column? {
        headings.keys.lazy.compactMap { columnsByKey[$0]?.first }.first
    }

    func has(_ headings: Headings) -> Bool { self[headings] != nil }

    func hasTwin(_ column: Column) -> Bool { columnsByKey[column.key, default: []].count > 1 }

    /// Refuses a table in which `column` has a twin, since either might be the one that is meant.
    func requireOnlyOne(_ column: Column, advice: String) throws(ImportError) {
        guard let twins = columnsByKey[column.key], twins.count > 1 else { return }
        throw ImportError(
            "There are \(twins.count) columns headed \(column.title.quoted). \(advice)", line: line)
    }

    /// Refuses a row whose cells have slid out from under their headings.
    func requireFit(_ row: Table.Row) throws(ImportError) {
        guard row.count > width else { return }
        throw ImportError(
            "The row has \(row.count) cells but the header has \(width). Put quotation marks "
                + "around any name or number with a comma in it, or give every column a heading.",
            line: row.line)
    }
}
