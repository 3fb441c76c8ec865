/// A file's rows and cells, with quoting undone and empty rows dropped.
///
/// All cells share one buffer, so that a large file costs a few allocations, not one for each.
final class Table: RandomAccessCollection {
    let separator: UInt8
    private let content: TableScanner.Content

    private init(_ bytes: [UInt8], separator: UInt8, rowLimit: Int = .max) throws(ImportError) {
        self.separator = separator
        content = try TableScanner.scan(bytes, separator: separator, rowLimit: rowLimit)
    }

    /// Splits `text` by the first separator under which one of its opening rows `startsTable`.
    /// Failing that, by the one that gives the most cells, so that the caller can say what is amiss.
    static func read(_ text: FileText, startsTable: (Row) -> Bool) throws(ImportError) -> Table {
        let limit = ImportLimits.maximumTitleRows + 1
        var widest: (separator: UInt8, cells: Int) = (.comma, 0)
        for separator: UInt8 in [.tab, .semicolon, .comma, .bar] {
            guard let opening = try? Table(text.bytes, separator: separator, rowLimit: limit) else {
                widest = (separator, .max)
                continue
            }
            if opening.contains(where: { $0.count > 1 && startsTable($0) }) {
                return try Table(text.bytes, separator: separator)
            }
            let cells = opening.reduce(0) { $0 + $1.count - 1 }
            if cells > widest.cells { widest = (separator, cells) }
        }
        return try Table(text.bytes, separator: widest.separator)
    }

    var startIndex: Int { 0 }
    var endIndex: Int { content.rows.count }

    subscript(index: Int) -> Row { Row(table: self, layout: content.rows[index]) }

    /// The rows among which a header may be found.
    var opening: SubSequence { prefix(ImportLimits.maximumTitleRows + 1) }

    /// The cells of one row, up to the last that has something in it.
    struct Row: RandomAccessCollection {
        fileprivate let table: Table
        fileprivate let layout: TableScanner.RowLayout

        /// The line of the file on which the row begins.
        var line: Int { Int(layout.line) }
        /// How many cells were written, counting empty ones at the end.
        var width: Int { Int(layout.width) }
        var startIndex: Int { 0 }
        var endIndex: Int { Int(layout.count) }

        /// Empty past the end of the row.
        subscript(index: Int) -> Cell {
            guard index < endIndex else { return Cell(bytes: []) }
            let cell = Int(layout.firstCell) + index
            let (start, end) = (table.content.bounds[cell], table.content.bounds[cell + 1])
            return Cell(bytes: table.content.bytes[Int(start)..<Int(end)])
        }

        /// Empty if the table has no such column.
        subscript(column: Column?) -> Cell { column.map { self[$0.index] } ?? Cell(bytes: []) }

        var text: String { map(\.text).joined(separator: " ") }
    }
}
