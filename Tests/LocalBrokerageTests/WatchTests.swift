import Brokerage
import MarketData
import TestSupport
import Testing
import Trading

@testable import LocalBrokerage

/// An account that holds nothing is not valued on each tick, yet must miss no change.
@Suite(.timeLimit(.minutes(1))) struct WatchTests {
    let firm: Firm
    let id: AccountID
    let watch: Watch

    init() async throws {
        firm = try Firm()
        id = try await firm.open(.simulated)
        watch = Watch(of: try await firm.broker.stored(id), symbols: ["AAPL"], in: firm.engine)
        _ = try await (watch.next(), watch.next())
    }

    private func tick(after duration: Duration) async throws -> Timestamp? {
        firm.clock.advance(by: duration)
        firm.engine.accounts.watchers.wakeAll()
        guard case .quote(let quote) = try await watch.next() else { return nil }
        return quote.time
    }

    private func nextAccount() async throws -> Account? {
        guard case .account(let account) = try await watch.next() else { return nil }
        return account
    }

    @Test func aTickBringsOnlyItsQuote() async throws {
        for _ in 0..<3 { #expect(try await tick(after: .seconds(1)) == firm.clock.now) }
    }

    @Test func aNewDayIsSent() async throws {
        #expect(try await tick(after: .days(1)) == firm.clock.now)
        #expect(try await nextAccount()?.date == "2021-03-03")
    }

    @Test func aNewNameIsSent() async throws {
        _ = try await firm.broker.renameAccount(id, to: "Renamed")
        #expect(try await nextAccount()?.name == "Renamed")
    }

    @Test func aDeletionEndsTheStream() async throws {
        try await firm.broker.deleteAccount(id)
        await #expect(throws: BrokerError.unknownAccount) { try await watch.next() }
    }
}
