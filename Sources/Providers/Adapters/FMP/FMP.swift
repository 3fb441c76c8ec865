import Foundation
import MarketData

/// Financial Modeling Prep's `/stable` routes.
struct FMP: Adapter {
    static let terms = Terms(
        id: "fmp", name: "Financial Modeling Prep", site: "https://financialmodelingprep.com",
        adapter: Self.self, services: Set(Service.allCases), freeBudget: Budget(calls: [.day: 250]))

    private let line: Line
    private let denominations = Denominations()

    init(line: Line, settings: ProviderSettings) { self.line = line }

    func quote(for symbol: Symbol) async throws -> Quote {
        let unit = try await unit(of: symbol)
        let rows: [FMPQuote] = try await get("quote", about: symbol)
        guard let row = rows.first else {
            throw Fault.unknownSymbol
        }
        guard let quote = row.quote(in: unit), quote.symbol == symbol else { throw Fault.noPrice }
        return quote
    }

    func quotes(for symbols: [Symbol]) async throws -> [Quote] {
        let tickers = symbols.filter(\.isAmerican).map(\.description)
        guard tickers.count > 1 else { return [] }
        let rows: [FMPQuote]? = try await ifOffered {
            try await get("batch-quote", ["symbols": tickers.joined(separator: ",")])
        }
        guard let rows else { throw Fault.notOffered }
        return rows.compactMap { $0.quote(in: .dollars) }.filter(\.symbol.isAmerican)
    }

    func history(of symbol: Symbol) async throws -> PriceHistory {
        let unit = try await unit(of: symbol)
        let path = "historical-price-eod/full"
        // A plan that reaches back only a few years refuses an earlier start.
        var rows: [FMPBar]
        do {
            rows = try await get(path, ["symbol": symbol.description, "from": "1970-01-01"])
        } catch Fault.symbolNotInPlan {
            rows = try await get(path, about: symbol)
        }
        let bars = rows.compactMap { row in Day(row.date).flatMap { row.bar(on: $0, in: unit) } }
        guard !bars.isEmpty else { throw Fault.unknownSymbol }
        let splits: [FMPAction] =
            try await ifOffered { try await get("splits", about: symbol) } ?? []
        let paid: [FMPAction] =
            try await ifOffered { try await get("dividends", about: symbol) } ?? []
        // A split that is only announced has not yet restated any price.
        let past = splits.compactMap(\.split).filter { $0.day <= line.now.newYorkDay }
        return PriceHistory(
            currency: unit.currency,
            bars: PriceHistory(undoing: past, in: bars, dividends: [], unit).bars, splits: past,
            dividends: paid.compactMap { $0.dividend(in: unit) })
    }

    func intradayBars(of symbol: Symbol, interval: BarInterval) async throws -> [Bar] {
        // Times come without a zone, which is known only for New York.
        guard symbol.isAmerican else { throw Fault.unknownSymbol }
        let start = line.now.newYorkDay - interval.reach
        let rows: [FMPBar] = try await get(
            "historical-chart/\(interval.minutes)min",
            ["symbol": symbol.description, "from": start.description])
        return rows.reversed().compactMap { row in
            Timestamp(newYorkTime: row.date).flatMap {
                row.bar(on: $0.newYorkDay, start: $0, in: .dollars)
            }
        }
    }

    func search(_ text: String) async throws -> [Listing] {
        let query = ["query": text, "limit": String(SearchQuery.maximumResults)]
        var matches: [FMPCompany] = []
        if Symbol(text) != nil { matches = try await get("search-symbol", query) }
        if !matches.contains(where: { $0.listing?.symbol == Symbol(text) }) {
            matches += try await get("search-name", query) as [FMPCompany]
        }
        return matches.compactMap(\.listing)
    }

    func profile(of symbol: Symbol) async throws -> Profile {
        let companies: [FMPCompany] = try await get("profile", about: symbol)
        guard let company = companies.first else {
            throw Fault.unknownSymbol
        }
        return company.profile(of: symbol)
    }

    func movers(_ list: MoverList) async throws -> [Quote] {
        let rows: [FMPQuote] = try await get(
            list == .active ? "most-actives" : "biggest-\(list.rawValue)")
        return rows.compactMap { $0.mover(at: line.now.lastTradingTime) }
    }

    func news(about listing: Listing) async throws -> [Article] {
        let query = ["symbols": listing.symbol.description, "limit": "30"]
        return try await (get("news/stock", query) as [FMPStory]).compactMap(\.article)
    }

    private func unit(of symbol: Symbol) async throws -> Denomination {
        try await denominations.unit(of: symbol) {
            try await (get("profile", about: symbol) as [FMPCompany]).first?.currency
        }
    }

    private func get<Row: Decodable>(_ path: String, about symbol: Symbol) async throws -> [Row] {
        try await get(path, ["symbol": symbol.description])
    }

    private func get<Row: Decodable>(_ path: String, _ query: Line.Query = [:]) async throws
        -> [Row]
    {
        let reply = try await line.get(
            "https://financialmodelingprep.com/stable/\(path)",
            query.merging(["apikey": line.key]) { $1 })
        // Refusals can come with status 200.
        let message = reply.messages["Error Message"] ?? String(reply.opening.prefix { $0 != "[" })
        if message.hasPrefix("Premium Query") { throw Fault.symbolNotInPlan }
        if message.contains("Endpoint") || reply.status == 402 { throw Fault.notOffered }
        if message.hasPrefix("Limit Reach") {
            throw Fault.quotaSpent(retryAfter: reply.retryAfter(at: line.now))
        }
        if message.hasPrefix("Invalid API KEY") || reply.status == 401 { throw Fault.badKey }
        return try reply.decoded(at: line.now)
    }
}
