import MarketData
import TestSupport
import Testing

@testable import Trading

struct CorporateActionTests {
    @Test func aSplitKeepsTheCost() throws {
        var desk = try Desk()
        try desk.buy("10", at: "600")
        try desk.nextDay(split: "10:1")
        #expect((desk.shares, desk.cost) == ("100", "6000"))
        #expect(try desk.valued(at: "65").unrealizedGain == "500")
    }

    @Test func aReverseSplitKeepsTheCost() throws {
        var desk = try Desk()
        try desk.buy("20", at: "50")
        try desk.nextDay(split: "1:2")
        #expect((desk.shares, desk.cost) == ("10", "1000"))
        #expect(try desk.valued(at: "100").unrealizedGain == "0")
    }

    @Test func aSplitRescalesAStopInsteadOfSettingItOff() throws {
        var desk = try Desk()
        try desk.buy("5", at: "1200")
        try desk.rest(.sell, "5", stop: "1150", at: "1200")
        try desk.nextDay("120", "121", "119", "120", split: "10:1")
        let order = try #require(desk.books.openOrders.first)
        #expect((order.shares, order.stop) == ("50", "115"))
    }

    @Test func aSplitRoundsOrdersAwayFromTheMarket() throws {
        var desk = try Desk()
        try desk.buy("25", at: "60")
        try desk.rest(.buy, "25", limit: "50", at: "60")
        try desk.rest(.sell, "25", limit: "80", at: "60")
        try desk.nextDay(split: "3:2")
        #expect(desk.books.openOrders.map(\.shares) == ["37.5", "37.5"])
        #expect(desk.books.openOrders.map(\.limit) == ["33.33", "53.34"])
        #expect(desk.books.buyingPower == desk.books.cash - "1249.88")
    }

    @Test func aReverseSplitCancelsOpenOrders() throws {
        var desk = try Desk()
        try desk.buy("100", at: "4")
        try desk.rest(.sell, "100", limit: "5", at: "4")
        try desk.nextDay("40", "41", "39", "40", split: "1:10")
        #expect(desk.lastOrder?.status == .cancelled)
        #expect(desk.shares == "10")
    }

    @Test func aDividendIsPaidOnTheSharesHeldAtThePreviousClose() throws {
        var desk = try Desk()
        try desk.buy("100", at: "10")
        try desk.rest(.buy, "20", at: "10")
        try desk.nextDay("10", "10", "10", "10", dividend: "0.50")
        #expect((desk.shares, desk.books.dividends) == ("120", "50"))
        #expect(desk.books.realizedGain == "0")
    }

    @Test func aDividendOnTheDayOfASplitIsPaidOnTheNewShares() throws {
        var desk = try Desk()
        try desk.buy("10", at: "100")
        try desk.nextDay(split: "2:1", dividend: "0.25")
        #expect(desk.books.dividends == "5")
    }

    @Test func aDividendLowersOnlyOrdersBelowTheMarket() throws {
        var desk = try Desk()
        try desk.buy("2", at: "55")
        try desk.rest(.buy, "1", limit: "50", at: "55")
        try desk.rest(.sell, "1", stop: "50", at: "55")
        try desk.rest(.sell, "1", limit: "60", at: "55")
        try desk.rest(.buy, "1", stop: "60", at: "55")
        try desk.nextDay(dividend: "0.255")
        #expect(
            desk.books.openOrders.map { $0.limit ?? $0.stop } == ["49.74", "49.74", "60", "60"])
    }

    @Test func anOrderThatADividendWouldTakeToZeroIsCancelled() throws {
        var desk = try Desk()
        try desk.rest(.buy, "10", limit: "5", at: "50")
        try desk.nextDay(dividend: "5")
        #expect(desk.lastOrder?.explanation.hasSuffix("took its price to zero.") == true)
        #expect(desk.books.openOrders.isEmpty)
    }

    @Test func noSplitTakesAHoldingPastWhatCanBeStored() throws {
        var desk = try Desk()
        try desk.buy("10", at: "100")
        try desk.nextDay()
        try desk.buy("4", at: "50")
        let split = Split(day: desk.today, ratio: "1000000000000:1")
        try desk.journal.work([Tape(Desk.stock, splits: [split])], calendar: .nyse)
        #expect((desk.shares, desk.cost) == (Shares(units: Shares.limit), "1200"))
    }

    @Test func whatIsReportedLateReachesOnlyTheSharesHeldThen() throws {
        var desk = try Desk()
        try desk.buy("10", at: "100")
        try desk.nextDay()
        let exDate = desk.today
        try desk.buy("4", at: "50")
        try desk.nextDay()
        let tape = Tape(
            Desk.stock, splits: [Split(day: exDate, ratio: "2:1")],
            dividends: [Dividend(day: exDate, perShare: "1")])
        try desk.journal.work([tape], calendar: .nyse)
        #expect((desk.shares, desk.cost, desk.books.dividends) == ("24", "1200", "20"))
    }
}
