import MarketData

/// Adds a file's rows up to one holding for each symbol, and keeps account of those left out.
struct HoldingsTally {
    /// One row's shares, which are negative for a sale.
    struct Lot {
        let row: Int
        var holding: HoldingsFile.Holding
        var traded: Day?
    }

    private static let mostSkippedRows = 1000

    var notes = Notes()
    private var symbols: [Symbol] = []
    private var lots: [Symbol: [Lot]] = [:]
    private var cash = Money.zero
    private var lastCashRow = 0
    private var skipped: [HoldingsFile.SkippedRow] = []
    private var unlisted: (firstRow: Int, count: Int)?
    private var firstFault: ImportError?

    mutating func add(_ lot: Lot) {
        let (symbol, currency) = (lot.holding.symbol, lot.holding.currency)
        if let first = lots[symbol]?.first, first.holding.currency != currency {
            let other = "\(first.holding.currency) in row \(first.row)"
            return skip(row: lot.row, "\(symbol) is in \(currency) here but in \(other).")
        }
        if lots[symbol] == nil { symbols.append(symbol) }
        lots[symbol, default: []].append(lot)
    }

    mutating func add(cash amount: Money, row: Int) {
        cash += amount
        lastCashRow = row
    }

    /// Leaves out a row that was understood, and is not a holding.
    mutating func skip(row: Int, _ reason: @autoclosure () -> String) {
        guard skipped.count < Self.mostSkippedRows else {
            unlisted = (unlisted?.firstRow ?? row, (unlisted?.count ?? 0) + 1)
            return
        }
        skipped.append(.init(row: row, reason: reason()))
    }

    /// Leaves out a row that could not be read.
    mutating func reject(row: Int, _ fault: ImportError) {
        firstFault = firstFault ?? fault
        skip(row: row, fault.message)
    }

    /// - Throws: The first row's fault, if no row could be read.
    mutating func file() throws(ImportError) -> HoldingsFile {
        let all = symbols.compactMap { holding(from: lots[$0] ?? []) }
        if cash < .zero || Money(checkingUnits: cash.units) == nil {
            let (row, total) = (lastCashRow, cash)
            skip(row: row, "The cash comes to \(total), which an account cannot open with.")
            cash = .zero
        }
        if all.isEmpty, cash == .zero, let firstFault { throw firstFault }
        var file = HoldingsFile(
            holdings: all.filter(\.shares.isPositive), watched: all.filter { $0.shares == .zero },
            cash: cash)
        file.skipped = skipped.sorted { $0.row < $1.row }
        if let (row, count) = unlisted {
            file.skipped.append(
                .init(row: row, reason: "This and \(count - 1) more were left out."))
        }
        file.notes = notes.all
        return file
    }

    private mutating func holding(from lots: [Lot]) -> HoldingsFile.Holding? {
        guard let first = lots.first?.holding else { return nil }
        let units = lots.reduce(Int128(0)) { $0 + Int128($1.holding.shares.units) }
        guard let shares = Shares(checkingUnits: units), units >= 0 else {
            let reason =
                units < 0
                ? "More \(first.symbol) is sold than bought, and short positions are not supported."
                : "The shares of \(first.symbol) add up to more than an account can hold."
            for lot in lots { skip(row: lot.row, reason) }
            return nil
        }
        let latest = lots.map(\.holding).filter { $0.price != nil }.max {
            $0.priceTime?.milliseconds ?? .min < $1.priceTime?.milliseconds ?? .min
        }
        return HoldingsFile.Holding(
            symbol: first.symbol, name: lots.lazy.compactMap(\.holding.name).first, shares: shares,
            price: latest?.price, priceTime: (latest ?? first).priceTime,
            cost: shares.isPositive ? Self.cost(of: shares, among: lots) : nil,
            currency: first.currency)
    }

    /// Sales use up the oldest shares, so those that remain are the newest.
    private static func cost(of shares: Shares, among lots: [Lot]) -> Money? {
        var purchases = lots.filter(\.holding.shares.isPositive)
        if purchases.allSatisfy({ $0.traded != nil }) {
            purchases.sort { $0.traded?.ordinal ?? 0 < $1.traded?.ordinal ?? 0 }
        }
        var (remaining, total) = (shares, Money.zero)
        for lot in purchases.reversed().map(\.holding) where remaining.isPositive {
            guard let cost = lot.cost else { return nil }
            let kept = min(remaining, lot.shares)
            total += cost.portion(kept, of: lot.shares)
            remaining -= kept
        }
        return Money(checkingUnits: total.units)
    }
}
