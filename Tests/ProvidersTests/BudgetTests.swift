import MarketData
import Providers
import TestSupport
import Testing

@Suite(.timeLimit(.minutes(1))) struct BudgetTests {
    let stage: Stage

    init() throws {
        stage = try Stage()
        stage.fmpQuotes()
    }

    @Test func aBudgetIsSharedSurvivesARestartAndRefills() async throws {
        let budget = ["FMP_BUDGET": "3/hour, 100/day"]
        for symbol: Symbol in ["A", "B", "C"] {
            _ = try await stage.market("fmp", budget).quote(for: symbol)
        }
        let market = try stage.market("fmp", budget)
        stage.clock.advance(by: .minutes(59))
        #expect(await failure { try await market.quote(for: "D") }?.contains("budget") == true)
        #expect(await market.status().trouble?.contains("budget") == true)
        stage.clock.advance(by: .minutes(1))
        #expect(try await market.quote(for: "D").price == "42")
        #expect(stage.count() == 4)
    }

    @Test func aBudgetSpentWhileTheClockWasAheadIsNotWaitedFor() async throws {
        let market = try stage.market("fmp", ["FMP_BUDGET": "1/hour"])
        stage.clock.advance(by: .days(365))
        _ = try await market.quote(for: "A")
        #expect(await failure { try await market.quote(for: "B") }?.contains("budget") == true)
        stage.clock.set(to: Stage.midSession)
        #expect(try await market.quote(for: "B").price == "42")
    }

    @Test func aBudgetHoldsWhileTheDatabaseIsDown() async throws {
        stage.memory.isReachable.withLock { $0 = false }
        let market = try stage.market("fmp", ["FMP_BUDGET": "2/day"])
        for symbol: Symbol in ["A", "B", "C"] { _ = try? await market.quote(for: symbol) }
        #expect(stage.count() == 2)
    }

    @Test func aLimitByTheSecondIsWaitedOut() async throws {
        let market = try stage.market("fmp", ["FMP_BUDGET": "1/second"])
        _ = try await market.quote(for: "A")
        async let second = market.quote(for: "B")
        await stage.clock.waitForSleepers()
        #expect(stage.count() == 1)
        stage.clock.advance(by: .seconds(1))
        #expect(try await second.price == "42")
    }

    @Test(arguments: [("tiingo", 1, 195), ("fmp", 2, 136)])
    func aFreePlanLastsThroughASession(provider: String, watched: Int, calls: Int) async throws {
        stage.tiingoBatch()
        stage.clock.set(to: "2026-09-09T13:30:00Z")
        let market = try stage.market(provider)
        let symbols = Array((["A", "B"] as [Symbol]).prefix(watched))
        var sawAge = false
        for _ in 0..<390 {
            let quotes = await market.quotes(for: symbols, freshness: .cached).quotes.values
            #expect(quotes.count == watched)
            #expect(await market.status().trouble == nil)
            stage.clock.advance(by: .seconds(61))
            sawAge = sawAge || quotes.contains(where: \.stale)
        }
        #expect((calls - 10...calls + 10).contains(stage.count()))
        #expect(sawAge)
    }
}
