import Brokerage
import Storage
import Synchronization
import Trading

/// Keeps accounts in memory so that neither a read nor a write grows with the ledger, and is the
/// one way to change them.
final class AccountCache: Sendable {
    /// A change in the making.
    struct Draft {
        let account: StoredAccount
        var details: AccountDetails
        var journal: Journal
    }

    private static let capacity = 10_000
    /// Each lost race means that another server won one, so this many is a sign of a fault.
    private static let attempts = 1000

    let store: AccountStore
    let watchers = Watchers()
    private let cached = Mutex<[AccountID: StoredAccount]>([:])
    private let turnstile = Turnstile<AccountID>()

    init(store: AccountStore) { self.store = store }

    /// Asks the database, since another process may have changed the account.
    func current(_ id: AccountID) async throws(BrokerError) -> StoredAccount {
        let known = cached.withLock { $0[id] }
        guard let account = try await brokering({ try await store.account(id, known: known) })
        else {
            forget(id)
            throw .unknownAccount
        }
        if account.revision != known?.revision { remember(account) }
        return account
    }

    /// May lag another process's change by a second, and that only while the account is watched.
    func recent(_ id: AccountID) async throws(BrokerError) -> StoredAccount {
        if let account = cached.withLock({ $0[id] }) { return account }
        return try await current(id)
    }

    /// Lets `change` edit the account, and returns once the result is durable. It runs again on
    /// fresh books if another process got in first.
    func change<Outcome>(_ id: AccountID, _ change: (inout Draft) async throws -> Outcome)
        async throws(BrokerError) -> (account: StoredAccount, outcome: Outcome)
    {
        await turnstile.enter(id)
        defer { turnstile.leave(id) }
        return try await brokering {
            for _ in 0..<Self.attempts {
                let account = try await current(id)
                var draft = Draft(
                    account: account, details: account.details, journal: Journal(account.books))
                let outcome = try await change(&draft)
                if draft.journal.entries.isEmpty, draft.details == account.details {
                    return (account, outcome)
                }
                let (details, journal) = (draft.details, draft.journal)
                if let next = try await store.update(account, details: details, journal: journal) {
                    remember(next)
                    return (next, outcome)
                }
            }
            throw BrokerError(.conflict, "The account is being changed from elsewhere. Try again")
        }
    }

    func delete(_ id: AccountID) async throws(BrokerError) {
        try await brokering { try await store.delete(id) }
        forget(id)
    }

    /// Catches up with what other processes did to the watched accounts, in one query.
    func noticeOutsideChanges() async throws {
        let ids = watchers.accounts
        guard !ids.isEmpty else { return }
        let revisions = try await store.revisions(of: ids)
        for id in ids where revisions[id] != cached.withLock({ $0[id]?.revision }) {
            if revisions[id] == nil { forget(id) } else { _ = try await current(id) }
        }
    }

    private func remember(_ account: StoredAccount) {
        cached.withLock { cached in
            guard account.revision > cached[account.id]?.revision ?? 0 else { return }
            if cached.count >= Self.capacity, let id = cached.keys.randomElement() {
                cached[id] = nil
            }
            cached[account.id] = account
        }
        watchers.wake(account.id)
    }

    private func forget(_ id: AccountID) {
        guard cached.withLock({ $0.removeValue(forKey: id) }) != nil else { return }
        watchers.wake(id)
    }
}
