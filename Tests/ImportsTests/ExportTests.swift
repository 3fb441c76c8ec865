import Foundation
import Imports
import MarketData
import TestSupport
import Testing

struct ExportTests {
    @Test(arguments: [
        ("=1+1", "'=1+1"), ("+A1", "'+A1"), ("-A1", "'-A1"), ("@SUM(A1)", "'@SUM(A1)"),
        (" =A1", "' =A1"), ("\t=A1", "\"'\t=A1\""), ("a;=A1", "\"a;=A1\""), ("-5.00", "-5.00"),
        ("-5+A1", "'-5+A1"), ("say \"hi\", twice", "\"say \"\"hi\"\", twice\""),
    ])
    func aFormulaStaysText(cell: String, written: String) {
        #expect(CSVWriter(header: [cell]).text == written + "\n")
    }

    @Test(arguments: 1...10)
    func positionsExportAndImportUnchanged(seed: Int) throws {
        var random = SeededGenerator(seed: seed)
        let symbols: [Symbol] = [
            "AAPL", "CASH", "USD", "TOTAL", "HSBA.L", "912345AB6", "^DJI", "BRK-B", "7203.T",
            "EUR=X", "SYMBOL", "X.ZZ", "A.US",
        ]
        let names = [
            nil, "=cmd|' /C calc'!A0", "'=quoted", "-5", "Total", "Treasury bill", "Cash", "a,b;c",
            "two\nlines", "\"Quoted\"", "Société 株式会社", "Shares", "--", "N/A",
        ]
        func units() -> Int64 {
            Bool.random(using: &random)
                ? .random(in: 1...999_999, using: &random) * 1000
                : .random(in: 1...999_999_999_999, using: &random)
        }
        func maybe<Value>(_ value: Value) -> Value? { Bool.random(using: &random) ? value : nil }
        let rows = symbols.shuffled(using: &random).map { symbol in
            HoldingsFile.Holding(
                symbol: symbol, name: names.randomElement(using: &random) ?? nil,
                shares: Shares(units: units()), price: maybe(Price(units: units())),
                priceTime: maybe(Timestamp(milliseconds: Int(units()) + 1_000_000_000_000)),
                cost: maybe(Money(units: Int128(units()))), currency: maybe("GBP") ?? .usd)
        }
        let file = HoldingsFile(
            holdings: rows, watched: [.init(symbol: "WISH", shares: .zero)],
            cash: Money(units: Int128(units())))
        let again = try holdings(file.exportCSV)
        #expect(again.exportCSV == file.exportCSV)
        #expect(again == file)
    }
}
