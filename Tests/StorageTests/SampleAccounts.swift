import MarketData
import Storage
import TestSupport
import Testing
import Trading

private let noon: Timestamp = "2024-03-05T17:00:00Z"

extension Journal {
    mutating func deposit(_ amount: Money) throws {
        try record(.deposited(amount: amount), at: noon)
    }

    /// Places `ticket` while every stock is at $10.
    @discardableResult
    mutating func place(_ ticket: OrderTicket) throws -> Order {
        let quote = Quote(
            symbol: ticket.symbol, name: "Test", price: "10", time: noon, source: "Test")
        let market = MarketStatus(now: noon, isOpen: true, credit: Credit(name: "Test"))
        return try place(ticket, against: #require(quote), in: market, rule: .instant)
    }

    mutating func buy(_ symbol: Symbol = "ACME", times: Int = 1) throws {
        for _ in 0..<times { try place(OrderTicket(.buy, .shares("1"), of: symbol)) }
    }

    mutating func cancel(_ order: Order.ID) throws { try cancel(order, at: noon) }
}

extension AccountStore {
    /// Nil if the owner has `limit` already.
    func tryToOpen(
        _ name: String = "Test", cash: Money = "20000", for owner: UserID = .owner,
        limit: Int = .max
    ) async throws -> StoredAccount? {
        var journal = Journal()
        try journal.deposit(cash)
        let details = AccountDetails(name: name, market: .simulated)
        return try await create(details, with: journal, for: owner, limit: limit)
    }

    func open(_ name: String = "Test", cash: Money = "20000", buys: Int = 0) async throws
        -> StoredAccount
    {
        let account = try #require(await tryToOpen(name, cash: cash))
        return buys == 0
            ? account : try #require(await append(to: account) { try $0.buy(times: buys) })
    }

    func append(to account: StoredAccount, _ write: (inout Journal) throws -> Void) async throws
        -> StoredAccount?
    {
        var journal = Journal(account.books)
        try write(&journal)
        return try await update(account, details: account.details, journal: journal)
    }
}
