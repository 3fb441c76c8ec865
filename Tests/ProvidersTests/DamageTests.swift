import Foundation
import MarketData
import Providers
import TestSupport
import Testing

/// Shared memory is a database, which may hold what no provider could have put there.
@Suite(.timeLimit(.minutes(1))) struct DamageTests {
    let stage: Stage

    init() throws { stage = try Stage() }

    @Test func anAbsurdCountOfCallsIsForgotten() async throws {
        stage.fmpQuotes()
        let now = stage.clock.now
        let burst = #"{"first": "\#(now)", "last": "\#(now)", "calls": \#(Int.max)}"#
        let ledger = #"{"isOverQuota": false, "bursts": {"day": [\#(burst), \#(burst)]}}"#
        _ = stage.memory.update("provider-calls/fmp") { _ in (Data(ledger.utf8), true) }
        #expect(try await stage.market("fmp").quote(for: "A").price == "42")
    }

    @Test func aQuoteWithAnAbsurdDelayIsStillServed() async throws {
        stage.chart(currency: "GBP")
        _ = try await stage.market("yahoo").quote(for: "TSCO.L")
        let stored = String(
            decoding: try #require(stage.memory.value(forKey: "quote/TSCO.L")), as: UTF8.self
        ).replacing(#""delayMinutes":null"#, with: #""delayMinutes":\#(Int.max)"#)
        stage.memory.remember(Data(stored.utf8), forKey: "quote/TSCO.L")
        #expect(try await stage.market("yahoo").quote(for: "TSCO.L").delayMinutes == .max)
    }
}
