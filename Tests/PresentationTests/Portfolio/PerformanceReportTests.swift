import MarketData
import Presentation
import TestSupport
import Testing
import Trading

struct PerformanceReportTests {
    private let days: [Day] = ["2008-09-02", "2008-10-02", "2009-09-02"]

    /// Of $1,000 put into ten shares, which then close at $50 and at $110.
    private func report(days count: Int = 3, benchmark: [Price] = ["100", "90", "104"]) throws
        -> PerformanceReport
    {
        func history(_ closes: [Price]) -> PriceHistory {
            PriceHistory(bars: zip(days, closes).compactMap { Bar(day: $0, close: $1) })
        }
        let closes: [Price] = ["100", "50", "110"]
        var ledger = try SampleLedger(cash: "1000")
        try ledger.place(OrderTicket(.buy, .shares("10"), of: "AA"), at: "100")
        ledger.quote("AA", "", at: closes[count - 1])
        return PerformanceReport(
            Performance(
                past: NetWorthHistory(
                    balances: ledger.journal.balances.compactMap(\.self),
                    days: Array(days.prefix(count)),
                    histories: ["AA": history(closes)]),
                benchmark: history(benchmark), books: ledger.journal.books,
                present: ledger.valuation))
    }

    @Test func returnsStandBesideTheBenchmarks() throws {
        let report = try report()
        #expect(report.gain.text == "+$100.00 (+10.00%)")
        #expect(report.period == "Since Sep 2, 2008")
        #expect(report.comparison == "6.00 points ahead of SPY")
        #expect(
            report.figures == [
                Fact("Total Return", "+10.00%", trend: .up),
                Fact("SPY Return", "+4.00%", trend: .up),
                Fact("Annualized Return", "+10.01%", trend: .up),
                Fact("Worst Drawdown", "-50.00%", trend: .down),
            ])
        let lines = try #require(report.plot?.frame().panes.first?.series)
        #expect(
            lines.map { $0.runs.joined().map(\.value) } == [[1000, 500, 1100], [1000, 900, 1040]])
        #expect(report.ranges == [.month, .threeMonths, .sixMonths, .year, .all])
    }

    @Test func aMissingBenchmarkIsSaidAndNotDrawn() throws {
        let report = try report(benchmark: [])
        #expect(report.comparison == nil)
        #expect(report.figures[1].text == "—")
        #expect(report.footnote.hasPrefix("There are no SPY prices to compare with."))
        #expect(report.plot?.frame().panes.first?.series.count == 1)
    }

    @Test func theFirstDayHasNoChartAndNoAnnualReturn() throws {
        let report = try report(days: 1)
        #expect(report.plot == nil)
        #expect(report.ranges.isEmpty)
        #expect(report.figures.map(\.text) == ["0.00%", "0.00%", "—", "0.00%"])
    }
}
