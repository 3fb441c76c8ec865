import MarketData
import Providers
import TestSupport
import Testing

/// Each starts with the clock a year ahead, and then puts it right.
@Suite(.timeLimit(.minutes(1))) struct WrongClockTests {
    let stage: Stage

    init() throws { stage = try Stage(at: Stage.midSession + .days(365)) }

    @Test func aFailingProviderIsStillRested() async throws {
        stage.on("/stable/quote", status: 500, send: "")
        let market = try stage.market("fmp")
        _ = try? await market.quote(for: "A")
        stage.clock.set(to: Stage.midSession)
        #expect(await market.status().trouble == nil)
        for _ in 1...2 {
            _ = try? await market.quote(for: "A")
            stage.clock.advance(by: .seconds(1))
        }
        #expect(stage.count() == 2)
    }

    @Test func symbolsThatWereWatchedThenDoNotSlowThePace() async throws {
        stage.tiingoBatch()
        let market = try stage.market("tiingo")
        _ = await market.quotes(for: (1...60).compactMap { Symbol("A\($0)") }, freshness: .cached)
        stage.clock.set(to: Stage.midSession)
        for _ in 1...2 {
            _ = try await market.quote(for: "Z")
            stage.clock.advance(by: .seconds(121))
        }
        #expect(stage.count("tickers=Z") == 2)
    }

    @Test func aCrumbIsAskedForAgain() async throws {
        let market = try stage.market("yahoo")
        _ = try? await market.quote(for: "A")
        stage.clock.set(to: Stage.midSession)
        stage.yahooBatch()
        _ = try? await market.quote(for: "B")
        #expect(stage.count("/v7/finance/quote") == 1)
    }
}
