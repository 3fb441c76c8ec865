import MarketData

/// What a row in a table of holdings is about, judged by its words alone.
enum RowKind {
    case security(Symbol)
    case cash
    /// `CASH` and `USD` are also listed securities, so the row's numbers must decide.
    case cashOrSecurity(Symbol)
    case other(reason: String)

    init(_ row: Table.Row, columns: HoldingsColumns) throws(ImportError) {
        let cell = row[columns.symbol]
        let text = cell.plainText.uppercased()
        let label = text.allSatisfy { $0 == "-" } || text == "N/A" ? row[columns.name] : cell
        let hasSymbol = label == cell && !cell.isEmpty
        let type = row[columns.assetType].words
        if columns.priceDate?.key == "pricetime", !row[columns.currency].isEmpty,
            let symbol = Symbol(cell.text), symbol.description == cell.text, columns.areOurs
        {
            self = .security(symbol)
        } else if hasSymbol
            ? cell.labelsSummary && text != "SUM" : row.contains(where: \.labelsSummary)
        {
            self = .other(reason: "It sums up other rows.")
        } else if hasSymbol, let kind = Self.derivative(text, type: type) {
            self = .other(reason: "\(cell.text.quoted) is \(kind), which Paperfolio cannot hold.")
        } else if Self.isRemark(row, columns: columns) {
            self = .other(reason: "\(Cell(row.text).plainText.quoted) is a heading or a remark.")
        } else if label.words == ["pending", "activity"] {
            self = .other(reason: "Pending activity has not settled, so it is not counted.")
        } else if text == "CASH" || Self.namesCurrency(text, in: row, columns: columns),
            let symbol = Symbol(text)
        {
            self = .cashOrSecurity(symbol)
        } else if Self.namesCash(label) || text.hasSuffix("**") && row[columns.quantity].isBlank {
            self = .cash
        } else if !hasSymbol {
            let named = label.isEmpty ? "The row" : label.text.quoted
            self = .other(reason: "\(named) has no symbol.")
        } else if let symbol = Self.symbol(cell, on: row[columns.exchange]) {
            self = .security(symbol)
        } else {
            throw ImportError(
                columns.symbol, in: row, "is not a symbol. Use a ticker such as AAPL or BP.L.")
        }
    }

    private static func symbol(_ cell: Cell, on exchange: Cell) -> Symbol? {
        let plain = Symbol(cell)
        guard !exchange.isEmpty, plain?.exchangeSuffix == nil else { return plain }
        return Symbol(Cell("\(exchange.text):\(plain?.description ?? cell.text)")) ?? plain
    }

    /// Whether the row has only words, and none that could be a watched symbol.
    private static func isRemark(_ row: Table.Row, columns: HoldingsColumns) -> Bool {
        let symbol = row[columns.symbol]
        guard symbol.isEmpty else {
            let others = columns.numeric + [columns.name, columns.currency, columns.exchange]
            return others.allSatisfy { row[$0].isEmpty } && !looksLikeTicker(symbol)
        }
        return row.count { !$0.isEmpty } == 1 && Numeral(row[columns.quantity]) == nil
    }

    /// Tells a symbol that is alone on its row from a heading, an account number or a footnote.
    private static func looksLikeTicker(_ cell: Cell) -> Bool {
        let text = cell.plainText
        guard let root = Symbol(cell)?.description.prefix(while: { $0 != "." && $0 != "-" }) else {
            return false
        }
        return root.count <= (text.contains(".") ? 10 : root.hasPrefix("^") ? 8 : 5)
            && (text == text.uppercased() || text == text.lowercased())
            && !["BONDS", "ETFS", "FUNDS", "NOTES", "OTHER", "CASH"].contains(root)
    }

    /// Many currency codes are also tickers: `COP` is ConocoPhillips and `NOK` is Nokia. Only the
    /// best known stand for money without the row saying so.
    private static func namesCurrency(_ code: String, in row: Table.Row, columns: HoldingsColumns)
        -> Bool
    {
        guard code.utf8.count == 3, CurrencyMark(code) != nil else { return false }
        return ["USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD", "NZD", "HKD"].contains(code)
            || row[columns.currency].text.uppercased() == code
            || row[columns.name].words.contains("cash")
    }

    private static func namesCash(_ label: Cell) -> Bool {
        let words = label.words
        guard words.contains("cash") || words.first == "cur" || words == ["money", "market"] else {
            return false
        }
        return words.allSatisfy { cashWords.contains($0) || CurrencyMark($0) != nil }
            && (words.count > 1 || label.text.uppercased() != "CUR")
    }

    private static let cashWords: Set = [
        "cash", "and", "money", "market", "investments", "equivalents", "balance", "sweep", "core",
        "account", "available", "uninvested", "settled", "reserves", "us", "tx", "cur",
    ]

    private static func derivative(_ symbol: String, type: [String]) -> String? {
        // An option's symbol holds its expiry, C or P, and its strike: SPY250117C500.
        let tail = symbol.utf8.reversed().drop { $0.isDigit || $0 == .point }
        let hasStrike = symbol.utf8.last?.isDigit == true && "CP".utf8.contains(tail.first ?? 0)
        let isCoded = hasStrike && tail.dropFirst().prefix(while: \.isDigit).count >= 6
        let words = symbol.split(separator: " ")
        let isSpelledOut =
            words.count >= 4 && words.contains { ["C", "P", "CALL", "PUT"].contains($0) }
        if isCoded || isSpelledOut || [["option"], ["options"], ["opt"]].contains(type) {
            return "an option"
        }
        if symbol.hasSuffix("=F") || symbol.hasPrefix("/") || symbol.hasPrefix("FUTURES ")
            || [["future"], ["futures"], ["fut"]].contains(type)
        {
            return "a futures position"
        }
        let sides = symbol.split { "/.".contains($0) }
        let isPair =
            sides.count == 2
            && sides.allSatisfy { $0.count == 3 && CurrencyMark(String($0)) != nil }
        return isPair || symbol.hasSuffix("=X") ? "a currency pair" : nil
    }
}
