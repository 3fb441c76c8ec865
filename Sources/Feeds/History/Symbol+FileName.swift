import Foundation
import MarketData

extension Symbol {
    /// Words that download sites and people put around the symbol in a file's name.
    private static let filler: Set<String> = [
        "1d", "adjusted", "alphavantage", "amex", "bats", "chart", "copy", "daily", "data",
        "datareader", "download", "eod", "export", "fund", "googlefinance", "historical",
        "historicaldata", "historicalprices", "historicalquotes", "history", "index", "investing",
        "macrotrends", "marketwatch", "nasdaq", "nyse", "of", "price", "prices", "quotes", "stock",
        "stooq", "tiingo", "tradingview", "us", "wiki", "wsj", "xnas", "xnys", "yahoo", "yfinance",
    ]

    private static let fileExtensions: Set<String> = ["csv", "tsv", "txt", "xls", "xlsx"]

    /// The symbol that a price file is named after: `AAPL.csv`, `brk.b.csv`, `aapl.us.txt`,
    /// `daily_adjusted_AAPL.csv`, `AAPL Historical Data (1).csv`. Nil if the name leaves doubt.
    init?(fileName: String) {
        var parts = fileName.split(separator: ".")
        guard parts.count > 1, let suffix = parts.popLast(),
            Self.fileExtensions.contains(suffix.lowercased())
        else { return nil }
        var stem = parts.joined(separator: ".")
        for stooqSuffix in [".us", "_us_d"] where stem.lowercased().hasSuffix(stooqSuffix) {
            stem.removeLast(stooqSuffix.count)
        }

        let all = stem.split { " _-,()".contains($0) }
        var words = all.filter { word in
            all.count == 1
                || !(Self.filler.contains(word.lowercased()) || word.allSatisfy(\.isNumber))
        }
        let isShareClass = words.count == 2 && words[1].count == 1
        let capitals = words.filter { $0 == $0.uppercased() }
        if !isShareClass, !capitals.isEmpty { words = capitals }

        let symbol = words.joined(separator: "-")
        let isPair = words.count == 2 && words[1].count <= 3 && stem.contains(symbol)
        guard words.count == 1 || isShareClass || isPair else { return nil }
        self.init(symbol)
    }
}
