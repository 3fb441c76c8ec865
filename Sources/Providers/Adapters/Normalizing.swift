import Foundation
import MarketData

// What all adapters use to turn a provider's values into ours.

extension String {
    /// Percent-encoded, to stand as one part of a path or a query.
    var escaped: String { addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? "" }

    var ifFitForHeader: String? { utf8.allSatisfy { (0x20...0x7E).contains($0) } ? self : nil }

    /// One line of bounded length. Nil if nothing is left, or only a word for nothing.
    func tidied(limit: Int = 300) -> String? {
        let words = unicodeScalars.prefix(limit * 4).split {
            $0.properties.isWhitespace || $0.properties.generalCategory == .control
        }
        let text = words.map(String.init).joined(separator: " ")
        guard !["", "None", "-", "N/A"].contains(text) else { return nil }
        return text.count > limit ? text.prefix(limit - 1) + "…" : text
    }

    var paragraph: String? { tidied(limit: 5000) }

    /// An exchange's name as the rest of the app spells it.
    var exchangeName: String? {
        switch uppercased().filter(\.isLetter) {
        case let name where name.hasPrefix("NASDAQ"): "NASDAQ"
        case "NYSEARCA": "NYSE Arca"
        case "LSE": "London"
        default: tidied()
        }
    }

    private static let unreserved = CharacterSet(
        charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")
}

extension Symbol {
    var escaped: String { description.escaped }

    /// A US stock or fund, and so priced in dollars. Others have a suffix (`TSCO.L`, `BTC-USD`,
    /// `EURUSD=X`) or are an index (`^GSPC`).
    var isAmerican: Bool {
        !description.contains(where: ".=^".contains)
            && description.components(separatedBy: "-").dropFirst().allSatisfy { $0.count < 3 }
    }
}

extension Denomination {
    static var dollars: Denomination {
        guard let dollars = Denomination("USD") else { preconditionFailure("USD is a currency") }
        return dollars
    }

    /// In the major unit. Nil for what is missing, zero or absurd.
    func price(_ number: Double?) -> Price? {
        number.flatMap(Price.init(approximating:)).map(normalized)?.ifPositive
    }

    /// Nil without a close.
    func bar(
        _ day: Day, start: Timestamp? = nil, open: Double?, high: Double?, low: Double?,
        close: Double?, volume: Double?
    ) -> Bar? {
        price(close).flatMap {
            Bar(
                day: day, start: start, open: price(open), high: price(high), low: price(low),
                close: $0, volume: volume?.count)
        }
    }
}

extension Double {
    /// As a number of shares.
    var count: Int? { (0..<1e15).contains(self) ? Int(self) : nil }

    var time: Timestamp? { self > 0 ? Timestamp(unixSeconds: self) : nil }
}

extension SplitRatio {
    init?(new: Double?, old: Double?) {
        guard let new = new.flatMap(Price.init(approximating:)),
            let old = old.flatMap(Price.init(approximating:))
        else { return nil }
        self.init(new: Int128(new.units), old: Int128(old.units))
    }
}

extension Timestamp {
    /// Reads `2024-01-02 15:55:00`, and ignores whatever follows.
    init?(newYorkTime text: String) {
        guard let wall = Timestamp(text.prefix(19) + "Z")?.wallClock(offset: 0) else { return nil }
        let time = wall.day.inNewYork(hour: wall.hour, minute: wall.minute) + .seconds(wall.second)
        self.init(checking: time.milliseconds)
    }

    /// The latest moment at which a US stock can have traded.
    var lastTradingTime: Timestamp {
        min(self, TradingCalendar.nyse.latestSession(at: self).closes)
    }
}

extension PriceHistory {
    /// What traded, from prices that were restated for `splits` and rounded. Undoing a split
    /// multiplies that rounding (194.84 comes back as 194.839988), so it is rounded away again.
    init(
        undoing splits: [Split], in bars: [Bar], dividends: [Dividend], _ unit: Denomination
    ) {
        let rough = PriceHistory(splitAdjusted: bars, splits: splits, dividends: dividends)
        let lastSplit = rough.splits.last?.day ?? Day(ordinal: .min)
        func quoted(_ price: Price) -> Price {
            price.rounded(toDecimals: unit.isMinorUnit || price < Price(whole: 1) ? 4 : 2)
        }
        self.init(
            currency: unit.currency,
            bars: rough.bars.compactMap { bar in
                guard bar.day < lastSplit else { return bar }
                return Bar(
                    day: bar.day, open: quoted(bar.open), high: quoted(bar.high),
                    low: quoted(bar.low),
                    close: quoted(bar.close), volume: bar.volume)
            },
            splits: splits,
            dividends: rough.dividends.map {
                let decimals = $0.day < lastSplit ? 4 : Price.decimals
                return Dividend(day: $0.day, perShare: $0.perShare.rounded(toDecimals: decimals))
            })
    }
}

extension Quote {
    /// A row of a list of US movers. Nil without a symbol and a price.
    init?(
        mover ticker: String?, name: String? = nil, price: Double?, change: Double?,
        volume: Double? = nil, time: Timestamp, source: String
    ) {
        guard let symbol = ticker.flatMap(Symbol.init), symbol.isAmerican, let price,
            let last = Denomination.dollars.price(price)
        else { return nil }
        self.init(
            symbol: symbol, name: name?.tidied() ?? symbol.description, price: last,
            previousClose: Denomination.dollars.price(change.map { price - $0 }),
            volume: volume?.count, time: time, source: source)
    }

    /// For a source that gives a day but no time. Until that day's session is over the price is
    /// dated at its open, the earliest it can be, so that no order fills on a price from before it.
    init?(
        daily bar: Bar, of symbol: Symbol, currency: Currency, previousClose: Price?,
        source: String, now: Timestamp
    ) {
        let session = TradingCalendar.nyse.hours(on: bar.day)
        let time = session.closes <= now ? session.closes : session.opens
        let delay = min((now.lastTradingTime - time).wholeSeconds / 60, 1440)
        self.init(
            symbol: symbol, name: symbol.description, currency: currency, price: bar.close,
            previousClose: previousClose, open: bar.open, high: bar.high, low: bar.low,
            volume: bar.volume, time: time, source: source, delayMinutes: delay > 0 ? delay : nil)
    }
}

extension Article {
    /// Nil without a title, a date and an http or https link.
    init?(
        headline: String?, source: String?, author: String? = nil, link: String?,
        image: String? = nil, published: Timestamp?
    ) {
        guard let title = headline?.tidied(), let url = link.flatMap(WebLink.init), let published
        else { return nil }
        let host = url.url.host ?? ""
        self.init(
            title: title, source: source?.tidied() ?? String(host.trimmingPrefix("www.")),
            author: author?.tidied(), url: url, image: image.flatMap(WebLink.init),
            published: published)
    }
}

extension BarInterval {
    /// How many days back to ask, so as to be sure of the sessions that a chart shows.
    var reach: Int { self == .fiveMinutes ? 5 : 8 }
    var minutes: Int { (length ?? .days(1)).wholeSeconds / 60 }
}

/// For a call that an answer can do without: nil if the provider lacks it, but an outage still
/// fails the whole, since a history that only seems to have no splits would be believed.
func ifOffered<Value>(_ call: () async throws -> Value) async throws -> Value? {
    do {
        return try await call()
    } catch let fault as Fault where !fault.isOutage || fault == .serverError(status: 404) {
        return nil
    }
}
