import Foundation
import MarketData

/// What someone owns, from a broker's positions file, a portfolio in JSON, or any table that has a
/// symbol and a quantity.
package struct HoldingsFile: Hashable, Sendable {
    package struct Holding: Hashable, Sendable {
        package let symbol: Symbol
        package let name: String?
        package let shares: Shares
        /// For one share, in the major unit of ``currency``. For a bond, for one unit of face value.
        package let price: Price?
        package let priceTime: Timestamp?
        /// What all the shares cost together. Nil unless that is known for every one of them.
        package let cost: Money?
        package let currency: Currency

        /// The name loses the spaces around it, control characters but tabs and line feeds, and its
        /// end if it is very long.
        package init(
            symbol: Symbol, name: String? = nil, shares: Shares, price: Price? = nil,
            priceTime: Timestamp? = nil, cost: Money? = nil, currency: Currency = .usd
        ) {
            let visible = (name ?? "").unicodeScalars.prefix(ImportLimits.maximumNameLength).filter
            {
                $0.properties.generalCategory != .control || $0 == "\t" || $0 == "\n"
            }
            let tidy = String(String.UnicodeScalarView(visible)).trimmingCharacters(
                in: .whitespacesAndNewlines)
            self.symbol = symbol
            self.name = tidy.isEmpty ? nil : tidy
            self.shares = shares
            self.price = price
            self.priceTime = priceTime
            self.cost = cost
            self.currency = currency
        }
    }

    package struct SkippedRow: Hashable, Sendable {
        /// The line of a table, or the place in a JSON list. Both count from 1.
        package let row: Int
        package let reason: String
    }

    /// One for each symbol of which shares are held, in the file's order.
    package let holdings: [Holding]
    /// The symbols of which none are held.
    package let watched: [Holding]
    /// In US dollars. Cash in another currency is among the ``skipped``.
    package let cash: Money
    package internal(set) var skipped: [SkippedRow] = []
    /// A sentence for anything that was assumed.
    package internal(set) var notes: [String] = []

    package init(holdings: [Holding], watched: [Holding] = [], cash: Money = .zero) {
        self.holdings = holdings
        self.watched = watched
        self.cash = cash
    }

    package init(data: Data) throws(ImportError) {
        let text = try FileText(data)
        var tally = HoldingsTally()
        if text.isJSON {
            try PortfolioJSON(text).add(to: &tally)
        } else {
            for table in try HoldingsTable.all(in: text) { table.add(to: &tally) }
        }
        self = try tally.file()
    }

    /// One row for each symbol, the watched ones last.
    package var csv: String {
        var csv = CSVWriter(header: Self.headings)
        for holding in holdings + watched { csv.append(holding.cells) }
        return csv.text
    }

    /// ``csv`` with the prices' times and a row for the cash. It reads back unchanged.
    package var exportCSV: String {
        var csv = CSVWriter(header: Self.headings + ["price time"])
        for holding in holdings + watched {
            csv.append(holding.cells + [holding.priceTime?.description])
        }
        if cash != .zero {
            // Not plain CASH, which is a listed company's symbol.
            csv.append(["$$CASH", "Cash", cash.description, "1.00", nil, Currency.usd.code, nil])
        }
        return csv.text
    }

    static let headings = ["symbol", "name", "shares", "price", "cost", "currency"]
}

extension HoldingsFile.Holding {
    fileprivate var cells: [String?] {
        [
            symbol.description, name, shares.description, price?.description, cost?.description,
            currency.code,
        ]
    }
}
