import MarketData

/// Reads one row of a table of holdings: its shares, and its amounts in their true units.
struct PositionReader {
    enum Reading {
        case holding(HoldingsFile.Holding)
        case cash(Money)
        case other(reason: String)
    }

    private(set) var numbers: NumberReader
    private let columns: HoldingsColumns
    /// A heading such as "Cost" may mean one share's or the whole row's.
    private let hasVagueCost: Bool
    private var costIsPerShare = false

    init(columns: HoldingsColumns, rows: Table.SubSequence, separator: UInt8) {
        self.columns = columns
        numbers = NumberReader(rows: rows, columns: columns.numeric, separator: separator)
        hasVagueCost =
            ["cost", "costbasis"].contains(columns.totalCost?.key) && columns.unitCost == nil
            && columns.value == nil && !columns.areOurs
        costIsPerShare = hasVagueCost && costsResemblePrices(in: rows)
    }

    mutating func read(
        _ row: Table.Row, pricedAt time: Timestamp?, notes: inout Notes
    ) throws(ImportError) -> Reading {
        let kind = try RowKind(row, columns: columns)
        if case .other(let reason) = kind { return .other(reason: reason) }
        try columns.header.requireFit(row)
        switch kind {
        case .security(let symbol):
            return try .holding(holding(of: symbol, in: row, pricedAt: time, notes: &notes))
        case .cashOrSecurity(let symbol) where try isPricedAsSecurity(row):
            return try .holding(holding(of: symbol, in: row, pricedAt: time, notes: &notes))
        default:
            return try cash(in: row)
        }
    }

    // MARK: Cash

    private mutating func isPricedAsSecurity(_ row: Table.Row) throws(ImportError) -> Bool {
        guard misalignedCash(in: row) == nil, !row[columns.quantity].isBlank,
            !row[columns.name].words.contains("cash")
        else { return false }
        var price: Price? = try numbers.value(columns.price, in: row)
        if price == nil { price = try numbers.value(columns.unitCost, in: row) }
        guard let price else { return false }
        let shares: Shares? = try numbers.value(columns.quantity, in: row)
        // One "share" of cash is a way to write its amount. Other codes are priced by their rate.
        return price != Price(whole: 1) && shares != Shares(whole: 1)
            && ["CASH", "USD"].contains(row[columns.symbol].text.uppercased())
    }

    /// Fidelity's statements give cash no description, which moves its amount into that column.
    private func misalignedCash(in row: Table.Row) -> Column? {
        let price = Numeral(row[columns.quantity])?.rounded(to: Price.self)
        return Numeral(row[columns.name]) != nil && price == Price(whole: 1) ? columns.name : nil
    }

    private mutating func cash(in row: Table.Row) throws(ImportError) -> Reading {
        let places = [
            misalignedCash(in: row), columns.value, columns.quantity, columns.price,
            columns.totalCost,
        ]
        guard var column = places.compactMap({ $0 }).first(where: { !row[$0].isBlank }) else {
            return .other(reason: "The cash has no amount.")
        }
        if column == columns.quantity, row[column].text == "1", let price = columns.price,
            !row[price].isBlank
        {
            column = price
        }
        let amount: Money = try numbers.value(column, in: row) ?? .zero
        let named = (row[columns.symbol].words + row[columns.name].words).lazy
            .compactMap { $0.count == 3 ? CurrencyMark($0)?.denomination : nil }.first
        let unit = try mark(of: column, in: row)?.denomination ?? named
        if let currency = unit?.currency, currency != .usd {
            return .other(
                reason: "The cash is in \(currency), and an account holds US dollars only.")
        }
        return .cash(isOutflow(row) ? -amount.magnitude : amount)
    }

    private func isOutflow(_ row: Table.Row) -> Bool {
        ["sell", "short", "withdrawal", "fee"].contains(row[columns.side].words.first)
            || row[columns.assetType].words == ["short"]
    }

    // MARK: Securities

    private mutating func holding(
        of symbol: Symbol, in row: Table.Row, pricedAt time: Timestamp?, notes: inout Notes
    ) throws(ImportError) -> HoldingsFile.Holding {
        var shares: Shares = try numbers.value(columns.quantity, in: row) ?? .zero
        if Numeral(row[columns.quantity])?.currency != nil {
            throw ImportError(columns.quantity, in: row, "is money. Give the number of shares.")
        }
        if isOutflow(row) { shares = -shares.magnitude }
        let unit = try denomination(of: symbol, in: row, notes: &notes)
        var amounts = Amounts(symbol: symbol, shares: shares, unit: unit)
        amounts.price = try amount(columns.price, in: row, unit, notes: &notes)
        if let column = columns.price, amounts.price?.numeral.isBelowZero == true {
            throw ImportError(column, in: row, "is below zero. Correct it.")
        }
        amounts.value = try amount(columns.value, in: row, unit, notes: &notes)
        let (total, each) =
            costIsPerShare ? (nil, columns.totalCost) : (columns.totalCost, columns.unitCost)
        amounts.totalCost = try amount(total, in: row, unit, notes: &notes)
        amounts.unitCost = try amount(each, in: row, unit, notes: &notes)
        amounts.commission = try amount(columns.commission, in: row, unit, notes: &notes)
        amounts.isDescribedAsBond = symbol.isCUSIP && !columns.areOurs && describesBond(row)
        if amounts.isQuotedPerHundred, !unit.isMinorUnit {
            notes.add(
                "\(symbol) is quoted per 100, so its price was divided by 100.", line: row.line)
        }
        if hasVagueCost, let column = columns.totalCost, !row[column].isBlank {
            notes.add(
                "The column \(column.title.quoted) was read as the cost of "
                    + (costIsPerShare ? "one share" : "all of a row's shares")
                    + ". Head it \"Cost per share\" or \"Total cost\" to say which it is.")
        }
        let name = row[columns.name].text
        return HoldingsFile.Holding(
            symbol: symbol,
            name: name == "--" && !columns.areOurs ? nil : CSVWriter.unguarded(name),
            shares: shares,
            price: amounts.sharePrice, priceTime: time, cost: amounts.cost, currency: unit.currency)
    }

    private func describesBond(_ row: Table.Row) -> Bool {
        let words = row[columns.assetType].words + row[columns.name].words
        let signs: Set = [
            "bond", "bonds", "fixed", "treasury", "treas", "bill", "note", "cd", "cpn", "due",
        ]
        return !signs.isDisjoint(with: words) && !words.contains("fund")
    }

    /// Nil for an amount in another currency than the holding's, which cannot be set against it.
    private mutating func amount(
        _ column: Column?, in row: Table.Row, _ unit: Denomination, notes: inout Notes
    ) throws(ImportError) -> Amounts.Written? {
        guard let column, let numeral = try numbers.numeral(column, in: row) else { return nil }
        let own = (numeral.currency ?? column.unit)?.denomination(beside: unit)
        if let own, own.currency != unit.currency {
            notes.add(
                "\(column.title.quoted) is in \(own.currency), not \(unit.currency), and was not used.",
                line: row.line)
            return nil
        }
        let isEach = column == columns.price || column == columns.unitCost
        guard
            isEach ? numeral.rounded(to: Price.self) != nil : numeral.rounded(to: Money.self) != nil
        else { throw ImportError(column, in: row, "is too large. Correct it.") }
        return Amounts.Written(numeral: numeral, isMinorUnit: own?.isMinorUnit)
    }

    // MARK: Currencies

    /// The currency that the row states for a cell: in the cell, its currency column or its heading.
    private func mark(of column: Column, in row: Table.Row) throws(ImportError) -> CurrencyMark? {
        let own = Numeral(row[column])?.currency
        if own?.denomination != nil { return own }
        guard let currency = columns.currency, !row[currency].isBlank else {
            return column.unit ?? own
        }
        guard let stated = Denomination(row[currency]) else {
            throw ImportError(currency, in: row, "is not a currency. Use a code such as USD.")
        }
        return .denomination(stated)
    }

    private func denomination(
        of symbol: Symbol, in row: Table.Row, notes: inout Notes
    ) throws(ImportError) -> Denomination {
        let amounts = [columns.price, columns.unitCost, columns.totalCost, columns.value]
        let leading = amounts.compactMap { $0 }.first { !row[$0].isBlank } ?? columns.quantity
        let usual = symbol.usualDenomination
        let mark = try mark(of: leading, in: row)
        if let stated = mark?.denomination(beside: usual) {
            if mark == .dollarSign, let usual, usual.currency != stated.currency {
                notes.add(
                    "\(symbol) trades in \(usual.currency), but its \"$\" was taken for US dollars. "
                        + "If that is wrong, add a \"Currency\" column.", line: row.line)
            }
            return stated
        }
        guard let usual else {
            throw ImportError(
                "The currency of \(symbol) is not known. Give it in a \"Currency\" column.",
                line: row.line)
        }
        let exchange = row[columns.exchange]
        if usual.currency != .usd || !exchange.isBlank && !Symbol.isKnown(exchange: exchange) {
            notes.add("\(symbol) was taken to be priced in \(usual.name).", line: row.line)
        }
        return usual
    }

    /// Whether nearly every cost is far closer to its row's price than to the row's worth.
    private func costsResemblePrices(in rows: Table.SubSequence) -> Bool {
        var numbers = numbers
        let votes = rows.prefix(200).compactMap { row -> Bool? in
            guard let shares: Shares = try? numbers.value(columns.quantity, in: row),
                let price: Price = try? numbers.value(columns.price, in: row),
                let cost: Price = try? numbers.value(columns.totalCost, in: row),
                shares >= Shares(whole: 2), price.isPositive, cost.isPositive
            else { return nil }
            return cost.approximation / price.approximation < shares.approximation.squareRoot()
        }
        return votes.count { $0 } * 4 > votes.count * 3
    }
}
