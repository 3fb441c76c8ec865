import Brokerage
import MarketData
import TestSupport
import Trading

/// An account built entry by entry, standing at the close of a day.
struct SampleLedger {
    private(set) var journal = Journal()
    private var quotes: [Symbol: Quote] = [:]
    var day: Day

    init(cash: Money = "20000", on day: Day = "2008-09-02") throws {
        self.day = day
        try journal.record(.deposited(amount: cash), at: now)
    }

    var now: Timestamp { day.inNewYork(hour: 16) }
    var valuation: Valuation { Valuation(journal.books, quotes: quotes) }

    /// Newest first.
    var activity: [Activity] {
        journal.entries.enumerated().compactMap { Activity($1, id: $0) }.reversed()
    }

    private var status: MarketStatus {
        MarketStatus(now: now, isOpen: true, credit: Credit(name: "Samples"))
    }

    func account(in market: Market = .history, id: UInt64 = 1, name: String = "Sample") -> Account {
        Account(
            id: AccountID(number: id), name: name, market: market, status: status,
            books: journal.books, valuation: valuation)
    }

    mutating func quote(
        _ symbol: Symbol, _ name: String, at price: Price, in currency: Currency = .usd
    ) {
        quotes[symbol] = Quote(
            symbol: symbol, name: name, currency: currency, price: price, time: now,
            source: "Samples")
    }

    mutating func hold(
        _ shares: Shares, of symbol: Symbol, _ name: String = "", at price: Price?,
        cost: Money? = nil,
        in currency: Currency = .usd
    ) throws {
        if let price { quote(symbol, name, at: price, in: currency) }
        try record(
            .positionOpened(
                position: OpeningPosition(
                    symbol: symbol, shares: shares, cost: cost, currency: currency)))
    }

    mutating func record(_ event: Entry.Event) throws { try journal.record(event, at: now) }

    mutating func place(_ ticket: OrderTicket, at price: Price) throws {
        quote(ticket.symbol, "", at: price)
        guard let quote = quotes[ticket.symbol] else { preconditionFailure("No price") }
        _ = try journal.place(ticket, against: quote, in: status, rule: .instant)
    }

    /// Moves to the close of a day on which `symbol` trades at one price.
    mutating func trade(_ symbol: Symbol, at price: Price, on next: Day) throws {
        day = next
        quote(symbol, "", at: price)
        let print = Print(trade: price, at: now, on: day, source: "Samples")
        try journal.work(
            [Tape(symbol, prints: [print])], calendar: .nyse,
            movingThrough: [TradingCalendar.nyse.hours(on: day)])
    }
}
