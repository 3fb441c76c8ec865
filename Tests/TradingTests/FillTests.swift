import MarketData
import TestSupport
import Testing

@testable import Trading

struct FillTests {
    /// An order left when the price is 100, and the next day's open, high, low and close.
    struct Case {
        let side: Order.Side
        var limit: Price?
        var stop: Price?
        var trail: Trail?
        let bar: [Price]
        let fill: Price?
    }

    static let cases: [Case] = [
        Case(side: .buy, bar: ["101", "105", "95", "99"], fill: "101"),
        Case(side: .sell, bar: ["101", "105", "95", "99"], fill: "101"),

        Case(side: .buy, limit: "95", bar: ["99", "99", "95", "96"], fill: nil),
        Case(side: .buy, limit: "95", bar: ["99", "99", "94.99", "96"], fill: "95"),
        Case(side: .buy, limit: "50", bar: ["47", "52", "46", "51"], fill: "47"),
        Case(side: .sell, limit: "105", bar: ["99", "105", "98", "99"], fill: nil),
        Case(side: .sell, limit: "105", bar: ["99", "105.01", "98", "99"], fill: "105"),
        Case(side: .sell, limit: "105", bar: ["108", "109", "98", "99"], fill: "108"),

        Case(side: .sell, stop: "95", bar: ["99", "99", "95.01", "96"], fill: nil),
        Case(side: .sell, stop: "95", bar: ["99", "99", "95", "96"], fill: "95"),
        Case(side: .sell, stop: "95", bar: ["90", "99", "89", "96"], fill: "90"),
        Case(side: .buy, stop: "105", bar: ["99", "105", "98", "99"], fill: "105"),
        Case(side: .buy, stop: "105", bar: ["107", "108", "98", "99"], fill: "107"),

        Case(side: .sell, limit: "93", stop: "95", bar: ["99", "99", "90", "91"], fill: "95"),
        Case(side: .sell, limit: "93", stop: "95", bar: ["93", "93", "90", "91"], fill: "93"),
        Case(side: .sell, limit: "93", stop: "95", bar: ["90", "94", "89", "91"], fill: "93"),
        Case(side: .sell, limit: "93", stop: "95", bar: ["90", "93", "89", "91"], fill: nil),
        Case(side: .buy, limit: "107", stop: "105", bar: ["99", "110", "99", "109"], fill: "105"),
        Case(
            side: .buy, limit: "107", stop: "105", bar: ["110", "111", "106", "109"], fill: "107"),
        Case(side: .buy, limit: "107", stop: "105", bar: ["110", "111", "107", "109"], fill: nil),

        Case(side: .sell, trail: .amount("5"), bar: ["99", "120", "95", "119"], fill: "95"),
        Case(side: .sell, trail: .amount("5"), bar: ["92", "120", "90", "119"], fill: "92"),
        Case(side: .sell, trail: .amount("5"), bar: ["99", "110", "96", "106"], fill: nil),
        Case(side: .sell, trail: .percent("10"), bar: ["99", "110", "96", "98"], fill: "98"),
        Case(side: .buy, trail: .amount("5"), bar: ["101", "105", "80", "81"], fill: "105"),
        Case(side: .buy, trail: .percent("10"), bar: ["101", "102", "90", "99"], fill: "99"),
    ]

    private func deskHoldingShares() throws -> Desk {
        var desk = try Desk()
        try desk.buy("10", at: "100")
        return desk
    }

    @Test(arguments: cases)
    func anOrderMeetsABar(_ test: Case) throws {
        var desk = try deskHoldingShares()
        try desk.rest(
            test.side, "10", limit: test.limit, stop: test.stop, trail: test.trail, at: "100")
        try desk.nextDay(test.bar[0], test.bar[1], test.bar[2], test.bar[3])
        #expect(desk.lastOrder?.fill?.price == test.fill)
        #expect(desk.lastOrder?.status == (test.fill == nil ? .open : .filled))
    }

    @Test func aTriggeredStopLimitRestsAsALimit() throws {
        var desk = try deskHoldingShares()
        try desk.rest(.sell, "10", limit: "93", stop: "95", at: "100")
        try desk.nextDay("90", "92", "89", "91")
        #expect(desk.lastOrder?.explanation.contains("once the price is above $93.00") == true)
        try desk.nextDay("97", "98", "96", "97")
        #expect(desk.lastOrder?.fill?.price == "97")
    }

    @Test func aTrailingStopNeverFallsBack() throws {
        var desk = try deskHoldingShares()
        try desk.rest(.sell, "10", trail: .amount("5"), at: "100")
        try desk.nextDay("101", "110", "100", "108")
        try desk.nextDay("107", "107", "106", "106")
        #expect(desk.lastOrder?.stop == "105")
    }

    @Test func aReceiptSaysWhyAStopSoldBelowItsPrice() throws {
        var desk = try deskHoldingShares()
        try desk.rest(.sell, "10", stop: "95", at: "100")
        try desk.nextDay("90", "99", "89", "96")
        #expect(
            desk.lastOrder?.explanation
                == "Sold 10 shares at $90.00 on 2 March 2021, because it opened there, already"
                + " below your stop of $95.00 (prices from Test).")
    }

    @Test func aDayOrderEndsWithTheFirstSessionInWhichItWasLive() throws {
        var desk = try Desk(on: "2021-03-05")
        try desk.rest(.buy, "10", limit: "90", .day, at: "100")
        try desk.nextDay("100", "101", "99", "100")
        #expect(desk.lastOrder?.status == .expired)
        #expect(desk.lastOrder?.updated.newYorkDay == "2021-03-08")
        #expect(desk.books.buyingPower == "20000")
    }

    @Test func aGapIsPaidFromFreeCash() throws {
        var desk = try Desk(cash: "1200")
        try desk.rest(.buy, "10", at: "100")
        try desk.nextDay("120", "120", "120", "120")
        #expect(desk.books.cash == "0")
    }

    @Test func aGapThatCostsTooMuchCancelsTheOrder() throws {
        var desk = try Desk(cash: "1200")
        try desk.rest(.buy, "10", at: "100")
        try desk.nextDay("121", "121", "121", "121")
        #expect(desk.lastOrder?.status == .cancelled)
        #expect(desk.lastOrder?.explanation.contains("$10.00 more than you had") == true)
        #expect(desk.books.buyingPower == "1200")
    }

    @Test func aWaitingBuyByDollarsSpendsThoseDollars() throws {
        var desk = try Desk(cash: "1000")
        let ticket = OrderTicket(.buy, .amount("1000"), of: Desk.stock)
        try desk.place(ticket, at: "100", rule: .exchange)
        try desk.nextDay("125", "125", "125", "125")
        #expect(desk.shares == "8")
    }

    @Test func workingATapeTwiceChangesNothing() throws {
        var desk = try deskHoldingShares()
        try desk.rest(.sell, "10", trail: .amount("5"), at: "100")
        let next = TradingCalendar.nyse.upcomingSession(at: desk.close)
        let bar = try #require(Bar(day: next.day, open: "50", high: "60", low: "49", close: "59"))
        let tape = Tape(
            Desk.stock, splits: [Split(day: next.day, ratio: "2:1")],
            dividends: [Dividend(day: next.day, perShare: "0.10")],
            prints: [Print(bar, from: next.opens, to: next.closes, source: "Test")])
        try desk.journal.work([tape], calendar: .nyse)
        let once = desk.books
        try desk.journal.work([tape], calendar: .nyse)
        #expect(desk.books == once)
        #expect(desk.lastOrder?.stop == "57.50")
    }
}
