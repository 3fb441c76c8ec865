import Brokerage
import Foundation
import MarketData
import Presentation
import TestSupport
import Testing
import Trading

struct PortfolioScreenTests {
    private let account: Account

    init() throws {
        var ledger = try SampleLedger(cash: "500")
        try ledger.hold("10", of: "ZZ", "apple Growers", at: "50", cost: "400")
        try ledger.hold("2.5", of: "AA", "Zinc Works", at: "400", cost: "1250")
        try ledger.hold("200", of: "BP.L", "Petrol", at: "450", cost: "100", in: "GBP")
        try ledger.hold("30", of: "GONE", at: nil)
        account = ledger.account(in: .statement)
    }

    @Test func aRowGivesSharesPriceTimeValueAndGain() throws {
        let row = try #require(PortfolioScreen(account).rows.last)
        #expect([row.symbol, row.name, row.shares] == ["AA", "Zinc Works", "2.5 shares"])
        #expect(row.price?.text == "$400.00")
        #expect(row.priceTime == "Sep 2, 2008, 4:00 PM EDT")
        #expect(row.value == "$1,000.00")
        #expect(row.gain?.text == "-$250.00 (-20.00%)")
        #expect(row.staleness == nil)
    }

    @Test(arguments: [
        (PortfolioSort.name, "ZZ GONE BP.L AA"), (.quantity, "BP.L GONE ZZ AA"),
        (.price, "AA ZZ BP.L GONE"), (.value, "AA ZZ BP.L GONE"), (.gain, "ZZ AA BP.L GONE"),
    ])
    func dollarsSortBeforeOtherCurrenciesAndUnknowns(sort: PortfolioSort, order: String) {
        #expect(
            PortfolioScreen(account, sort: sort).rows.map(\.symbol).joined(separator: " ") == order)
    }

    @Test func theTitleBecomesTheValueOfTheSharesAlone() {
        let screen = PortfolioScreen(account)
        #expect(screen.title(isScrolled: false) == "My portfolio")
        #expect(screen.title(isScrolled: true) == "$1,500.00")
        #expect(screen.balances.map(\.text) == ["$500.00", "$2,000.00"])
    }

    @Test func whatTheTotalLeavesOutIsNamedAndNeverShownAsZero() {
        let screen = PortfolioScreen(account)
        #expect(screen.footnote == "Totals leave out BP.L (not in dollars), and GONE (no price).")
        #expect(screen.rows.map(\.value) == ["$500.00", "—", "£90,000.00", "$1,000.00"])
        #expect(screen.rows[1].priceTime == "No price")
    }

    @Test func holdingsOfUnknownCostHaveNoGainRatherThanNone() throws {
        var ledger = try SampleLedger()
        try ledger.hold("1", of: "AA", at: "10")
        #expect(PortfolioScreen(ledger.account(in: .statement)).gains.isEmpty)
        let live = PortfolioScreen(ledger.account(in: .live))
        #expect(live.gains.map(\.text) == ["—", "—", "$0.00", "$0.00"])
        #expect(live.rows.first?.priceTime == "4:00 PM EDT")
    }

    @Test func anEmptyPortfolioKeepsItsTitle() throws {
        let screen = PortfolioScreen(try SampleLedger().account())
        #expect(screen.rows.isEmpty)
        #expect(screen.title(isScrolled: true) == "My portfolio")
    }

    @Test func barsAreAsLongAsTheSharesAndLabelledWithTheValue() {
        let chart = HoldingsChart(account)
        #expect(chart.bars.map(\.fraction) == [0.05, 0.15, 1, 0.0125])
        #expect(chart.bars.map(\.value) == ["$500.00", "No price", "£90,000.00", "$1,000.00"])
        #expect(chart.ticks.map(\.label) == ["0", "100", "200"])
    }

    @Test(
        arguments: [
            ("0.000001", "0.00001"), ("0.3", "0.3"), ("7", "8"), ("11", "12"), ("81", "100"),
            ("3000", "3,000"),
        ] as [(Shares, String)])
    func theAxisEndsOnARoundNumber(shares: Shares, end: String) throws {
        var ledger = try SampleLedger()
        try ledger.hold(shares, of: "AA", at: "1")
        #expect(HoldingsChart(ledger.account()).ticks.last?.label == end)
    }

    @Test func slicesShareOutOnlyTheDollarTotal() {
        let slices = HoldingsChart(account).slices
        #expect(slices.map(\.title) == ["AA", "ZZ"])
        #expect(slices.map(\.percent) == ["66.67%", "33.33%"])
        #expect(slices[1].start == slices[0].fraction)
    }

    @Test func theSmallestHoldingsShareOneSlice() throws {
        var ledger = try SampleLedger()
        for count in 1...10 {
            try ledger.hold(Shares(whole: count), of: #require(Symbol("S\(count)")), at: "1")
        }
        let slices = HoldingsChart(ledger.account()).slices
        #expect(slices.count == HoldingsChart.mostSlices)
        #expect(
            slices.last.map { [$0.title, $0.detail, $0.value] } == ["Other", "3 holdings", "$6.00"])
    }
}
