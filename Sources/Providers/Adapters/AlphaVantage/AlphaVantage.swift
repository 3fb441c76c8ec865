import Foundation
import MarketData

/// Alpha Vantage, whose every number is a string and whose every failure has status 200.
struct AlphaVantage: Adapter {
    static let terms = Terms(
        id: "alphavantage", name: "Alpha Vantage", site: "https://www.alphavantage.co",
        adapter: Self.self, services: [.quote, .history, .search, .profile, .movers],
        freeBudget: Budget(calls: [.second: 1, .day: 25]))

    private let line: Line
    private let denominations = Denominations()

    init(line: Line, settings: ProviderSettings) { self.line = line }

    func quote(for symbol: Symbol) async throws -> Quote {
        let unit = try await unit(of: symbol)
        let reply: [String: AlphaRow] = try await get("GLOBAL_QUOTE", about: symbol)
        guard let row = reply["Global Quote"] else { throw Fault.unreadable }
        guard let day = row["latest trading day"].flatMap(Day.init) else {
            throw Fault.unknownSymbol
        }
        guard let bar = row.bar(on: day, close: "price", in: unit),
            let quote = Quote(
                daily: bar, of: symbol, currency: unit.currency,
                previousClose: unit.price(row.number("previous close")), source: Self.terms.name,
                now: line.now)
        else { throw Fault.noPrice }
        return quote
    }

    /// A free key gets 100 days, so the whole series is asked for only where the budget has been
    /// raised to a paid plan's.
    func history(of symbol: Symbol) async throws -> PriceHistory {
        let unit = try await unit(of: symbol)
        if !line.entry.budget.isTight {
            let query = ["symbol": try ticker(symbol), "outputsize": "full"]
            let series: AlphaSeries? = try await ifOffered {
                try await get("TIME_SERIES_DAILY_ADJUSTED", query)
            }
            if let series { return try series.history(in: unit) }
        }
        let series: AlphaSeries = try await get("TIME_SERIES_DAILY", about: symbol)
        let bars = try series.history(in: unit).bars
        let splits: AlphaActions? = try await ifOffered { try await get("SPLITS", about: symbol) }
        let paid: AlphaActions? = try await ifOffered { try await get("DIVIDENDS", about: symbol) }
        return PriceHistory(
            currency: unit.currency, bars: bars, splits: splits?.splits ?? [],
            dividends: paid?.dividends(in: unit) ?? [])
    }

    func search(_ text: String) async throws -> [Listing] {
        let types: [String: AssetType] = ["Equity": .stock, "ETF": .etf, "Mutual Fund": .fund]
        return try await matches(for: text).compactMap { row in
            guard let symbol = row["symbol"].flatMap(Self.symbol) else { return nil }
            return Listing(
                symbol: symbol, name: row["name"] ?? symbol.description,
                exchange: symbol.isAmerican ? nil : row["region"],
                currency: row["currency"].flatMap(Denomination.init)?.currency,
                type: types[row["type"] ?? ""])
        }
    }

    func profile(of symbol: Symbol) async throws -> Profile {
        let row: AlphaRow = try await get("OVERVIEW", about: symbol)
        guard let name = row["Name"] else { throw Fault.unknownSymbol }
        return Profile(
            symbol: symbol, name: name, exchange: row["Exchange"]?.exchangeName,
            currency: row["Currency"].flatMap(Denomination.init)?.currency,
            description: row["Description"], sector: row["Sector"]?.capitalized,
            industry: row["Industry"]?.capitalized)
    }

    func movers(_ list: MoverList) async throws -> [Quote] {
        let lists: AlphaMovers = try await get("TOP_GAINERS_LOSERS")
        return lists.quotes(in: list, now: line.now)
    }

    /// Alpha Vantage's exchange suffixes, and ours.
    private static let suffixes: [Substring: Substring] = [
        "LON": "L", "DEX": "DE", "FRK": "F", "PAR": "PA", "AMS": "AS", "TRT": "TO", "TRV": "V",
        "BSE": "BO", "SHH": "SS", "SHZ": "SZ", "HKG": "HK", "SAO": "SA",
    ]

    private static func symbol(_ ticker: String) -> Symbol? {
        let parts = ticker.split(separator: ".")
        if parts.count == 2, let suffix = suffixes[parts[1]] {
            return Symbol("\(parts[0]).\(suffix)")
        }
        return Symbol(ticker).flatMap { $0.isAmerican ? $0 : nil }
    }

    private func ticker(_ symbol: Symbol) throws -> String {
        if symbol.isAmerican { return symbol.description }
        let parts = symbol.description.split(separator: ".")
        guard parts.count == 2, let suffix = Self.suffixes.first(where: { $0.value == parts[1] })
        else { throw Fault.unknownSymbol }
        return "\(parts[0]).\(suffix.key)"
    }

    private func unit(of symbol: Symbol) async throws -> Denomination {
        let ticker = try ticker(symbol)
        return try await denominations.unit(of: symbol) {
            try await matches(for: ticker).first { $0["symbol"] == ticker }?["currency"]
        }
    }

    private func matches(for text: String) async throws -> [AlphaRow] {
        let reply: [String: [AlphaRow]] = try await get("SYMBOL_SEARCH", ["keywords": text])
        guard let matches = reply["bestMatches"] else { throw Fault.unreadable }
        return matches
    }

    private func get<Value: Decodable>(_ function: String, about symbol: Symbol) async throws
        -> Value
    {
        try await get(function, ["symbol": ticker(symbol)])
    }

    private func get<Value: Decodable>(_ function: String, _ query: Line.Query = [:]) async throws
        -> Value
    {
        let reply = try await line.get(
            "https://www.alphavantage.co/query",
            query.merging(["function": function, "apikey": line.key]) { $1 })
        let messages = reply.messages
        if let error = messages["Error Message"] {
            throw error.contains("apikey") ? Fault.badKey : Fault.unknownSymbol
        }
        if let note = messages["Information"] ?? messages["Note"] {
            // The first kind mentions the daily limit too, and every kind mentions premium plans.
            if note.contains("per second") { throw Fault.throttled() }
            if note.contains("per minute") { throw Fault.throttled(retryAfter: .minutes(1)) }
            if note.contains("per day") { throw Fault.quotaSpent() }
            throw note.contains("premium") ? Fault.notOffered : Fault.badKey
        }
        return try reply.decoded(at: line.now)
    }
}
