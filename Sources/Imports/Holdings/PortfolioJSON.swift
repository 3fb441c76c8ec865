import Foundation
import MarketData

/// A portfolio written as `{"stocks": [{"ticker": …, "quantity": …, "current_price_cents": …}]}`.
struct PortfolioJSON {
    private let stocks: [Stock?]

    init(_ text: FileText) throws(ImportError) {
        // A string may be of any length, since only its start is read.
        let file = try JSONFile(text, longestString: .max)
        let document: Document
        do {
            document = try JSONDecoder().decode(Document.self, from: file.data)
        } catch DecodingError.dataCorrupted {
            throw .invalidJSON
        } catch {
            throw Self.notAPortfolio
        }
        if document.listsTransactions { throw .transactions(line: nil) }
        guard let stocks = document.stocks else { throw Self.notAPortfolio }
        self.stocks = stocks
    }

    func add(to tally: inout HoldingsTally) {
        for (row, stock) in zip(1..., stocks) {
            do throws(ImportError) {
                guard let stock else {
                    throw ImportError("An entry of \"stocks\" is null. Remove it.")
                }
                tally.add(HoldingsTally.Lot(row: row, holding: try stock.holding()))
            } catch {
                tally.reject(row: row, error)
            }
        }
    }

    private static let notAPortfolio = ImportError(
        "This JSON is not a portfolio. It needs a list named \"stocks\", with a \"ticker\" and a "
            + "\"quantity\" in each entry.")
}

private struct Document: Decodable {
    private enum CodingKeys: CodingKey { case stocks, activities, transactions }

    let stocks: [Stock?]?
    let listsTransactions: Bool

    init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        stocks = try fields.decodeIfPresent([Stock?].self, forKey: .stocks)
        listsTransactions =
            stocks == nil && (fields.contains(.activities) || fields.contains(.transactions))
    }
}

/// A JSON string or number as its text. Any other value is blank.
private struct Scalar: Decodable {
    let cell: Cell

    init(from decoder: any Decoder) throws {
        cell = Cell(try decoder.decodeDecimal { $0.trimmingCharacters(in: .whitespaces) })
    }
}

private struct Stock: Decodable {
    private enum CodingKeys: String, CodingKey {
        case ticker, name, currency, quantity
        case cents = "current_price_cents"
        case timestamp = "current_price_timestamp"
    }

    private let ticker: Scalar?
    private let name: Scalar?
    private let currency: Scalar?
    private let quantity: Scalar?
    private let cents: Scalar?
    private let timestamp: Scalar?

    func holding() throws(ImportError) -> HoldingsFile.Holding {
        guard let symbol = ticker.flatMap({ Symbol($0.cell) }) else {
            throw ImportError("\((ticker?.cell.text ?? "").quoted) is not a ticker. Correct it.")
        }
        let stated = currency.flatMap { $0.cell.isBlank ? nil : $0.cell }
        guard let unit = stated.map({ Denomination($0) }) ?? symbol.usualDenomination else {
            throw ImportError("The currency of \(symbol) is not known. Give a code such as USD.")
        }
        let shares: Shares? = try Self.number(quantity, named: "quantity of \(symbol)")
        let price: Price? = try Self.number(cents, named: "price of \(symbol)", shift: -2)
        // Cents are hundredths already, so only the currency is taken from pence and their like.
        return HoldingsFile.Holding(
            symbol: symbol, name: name?.cell.text, shares: shares ?? .zero,
            price: price?.ifPositive,
            priceTime: try priceTime(of: symbol), currency: unit.currency)
    }

    private func priceTime(of symbol: Symbol) throws(ImportError) -> Timestamp? {
        guard let cell = timestamp?.cell, !cell.isBlank, cell.text != "0" else { return nil }
        guard let date = WrittenDate(cell), let day = date.certainDay else {
            throw ImportError(
                "The time of \(symbol), \(cell.text.quoted), is not a time. Give it in Unix seconds."
            )
        }
        return WrittenTime.instant(date.time, on: day)
    }

    private static func number<Value: FixedDecimal>(
        _ scalar: Scalar?, named name: String, shift: Int = 0
    ) throws(ImportError) -> Value? {
        guard let cell = scalar?.cell, !cell.isBlank else { return nil }
        guard let numeral = Numeral(cell), numeral.mark != .comma || !numeral.isAmbiguous,
            let value = numeral.shifted(by: shift).rounded(to: Value.self)
        else {
            throw ImportError(
                "The \(name), \(cell.text.quoted), is not a plain number in range. Correct it.")
        }
        return value
    }
}
