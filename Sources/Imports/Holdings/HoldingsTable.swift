import MarketData

/// A header and the rows under it. A file may have several: one for each account, or one of
/// holdings and one of transactions.
struct HoldingsTable {
    private let header: Header
    private let rows: Table.SubSequence
    /// Nil unless the rows are holdings.
    private let columns: HoldingsColumns?
    private let separator: UInt8
    /// When the file says that it was made.
    private let fileTime: Timestamp?

    /// - Throws: If none of the file's tables is of holdings.
    static func all(in text: FileText) throws(ImportError) -> [HoldingsTable] {
        func header(_ row: Table.Row) -> Header? {
            // The only numbers that head columns are years.
            let numbers = row.headings.lazy.compactMap(Numeral.init)
            guard row.count > 1, numbers.allSatisfy({ (1990...2100).contains($0.whole ?? 0) })
            else { return nil }
            return Header(row).flatMap { HoldingsColumns.isHeader($0) ? $0 : nil }
        }
        let table = try Table.read(text) { header($0) != nil }
        let starts = table.indices.compactMap { index in header(table[index]).map { (index, $0) } }
        let remarks =
            table.prefix(starts.first?.0 ?? 0).prefix(10)
            + table.suffix(10).filter { $0.count <= 2 }
        let fileTime = remarks.lazy.compactMap { Timestamp(statedIn: $0.text) }.first
        var tables: [HoldingsTable] = []
        var transactions: Header?
        for ((start, header), end) in zip(starts, starts.dropFirst().map(\.0) + [table.endIndex]) {
            var (header, rows) = (header, table[start + 1..<end])
            if let first = rows.first, let fuller = header.adding(unitsIn: first) {
                (header, rows) = (fuller, rows.dropFirst())
            }
            var columns = HoldingsColumns(header)
            if HoldingsColumns.listsTransactions(header, rows: rows) {
                (columns, transactions) = (nil, transactions ?? header)
            }
            for case let column? in [columns?.symbol, columns?.quantity] {
                try header.requireOnlyOne(column, advice: "Remove or rename all but one.")
            }
            tables.append(
                HoldingsTable(
                    header: header, rows: rows, columns: columns, separator: table.separator,
                    fileTime: fileTime))
        }
        guard tables.contains(where: { $0.columns != nil }) else {
            throw transactions.map { .transactions(line: $0.line) }
                ?? HoldingsColumns.fault(in: table.opening)
        }
        return tables
    }

    func add(to tally: inout HoldingsTally) {
        guard let columns else {
            return tally.skip(
                row: header.line,
                "The table that starts here lists transactions or other records, not holdings.")
        }
        tally.notes.add(header.omission)
        for case let column? in columns.numeric where header.hasTwin(column) {
            tally.notes.add(
                "Of the columns headed like \(column.title.quoted), the first was read.",
                line: header.line)
        }
        var reader = PositionReader(columns: columns, rows: rows, separator: separator)
        let priceDates = dates(in: columns.priceDate) { tally.notes.add($0) }
        // The order of purchases only matters once some are sold, so doubts about it can wait.
        var tradeDateDoubt: String?
        let tradeDates = dates(in: columns.tradeDate) { tradeDateDoubt = $0 }
        for row in rows {
            do throws(ImportError) {
                let time = priceDates[row.line].map {
                    WrittenTime.instant($0.time ?? WrittenTime(row[columns.priceTime]), on: $0.day)
                }
                switch try reader.read(row, pricedAt: time ?? fileTime, notes: &tally.notes) {
                case .holding(let holding):
                    if holding.shares < .zero { tally.notes.add(tradeDateDoubt) }
                    tally.add(
                        .init(row: row.line, holding: holding, traded: tradeDates[row.line]?.day))
                case .cash(let amount):
                    tally.add(cash: amount, row: row.line)
                case .other(let reason):
                    tally.skip(row: row.line, reason)
                }
            } catch {
                tally.reject(row: row.line, error)
            }
        }
        tally.notes.add(reader.numbers.assumption)
    }

    /// The column's dates by line. Holdings can do without them, so a doubt only drops them.
    private func dates(
        in column: Column?, doubt: (String?) -> Void
    ) -> [Int: (day: Day, time: WrittenTime?)] {
        guard let column else { return [:] }
        let entries = rows.compactMap { row in WrittenDate(row[column]).map { (row: row, date: $0) }
        }
        do {
            let read = try DateColumn(entries, column: column)
            doubt(read.assumption)
            return zip(entries, read.days).reduce(into: [:]) { dates, next in
                dates[next.0.row.line] = (next.1, next.0.date.time)
            }
        } catch {
            doubt("\(error) The dates in that column were not used.")
            return [:]
        }
    }
}

extension Timestamp {
    /// The time in a remark such as "Positions as of 4:00 PM ET, 01/31/2024".
    fileprivate init?(statedIn remark: String) {
        let words = remark.prefix(200).lowercased().split { " ,".contains($0) }
        guard let cue = words.firstIndex(where: { $0 == "as" || $0 == "downloaded" }) else {
            return nil
        }
        let phrases = words.indices.dropFirst(cue + 1).flatMap { start in
            [3, 2, 1].map { Cell(words[start...].prefix($0).joined(separator: " ")) }
        }
        let time = phrases.lazy.compactMap { WrittenTime($0) }.first
        guard let date = phrases.compactMap({ WrittenDate($0) }).first(where: { !$0.isBareNumber }),
            let day = date.certainDay ?? (time?.zone == .newYork ? date.monthFirst : nil),
            let instant = WrittenTime.instant(time ?? date.time, on: day)
        else { return nil }
        self = instant
    }
}
