import Foundation
import MarketData
import Presentation
import TestSupport
import Testing

struct StockChartTests {
    static let decade = [Bar].climbing(from: "2007-01-03", to: "2016-12-30")
    let june = [Bar].climbing(from: "2014-06-02", to: "2014-06-13")

    @Test func theOverviewIsTwoYearsOfCandlesWithAnAverageBandsAndVolume() throws {
        let frame = try StockChart(.overview).frame(of: Self.decade)
        #expect(frame.heading.title == "Dec 29, 2014 – Dec 30, 2016 · weekly")
        #expect(frame.panes.map { $0.series.map(\.shape) } == [[.candles, .line], [.columns]])
        #expect(frame.panes[0].volumeBands.count == 12)
        #expect(frame.dateTicks.map(\.label) == ["2015", "Jul", "2016", "Jul"])
        #expect(
            frame.readouts.last?.spoken
                == "Dec 27 – 30, 2016, Open $2,613.50, High $2,618.00, Low $2,613.00, "
                + "Close $2,617.00, SMA (50 days) $2,592.50, Volume 4,000")
    }

    @Test(arguments: [
        (ChartRange.month, "daily", 21), (.sixMonths, "daily", 127), (.year, "weekly", 53),
        (.fiveYears, "monthly", 60), (.all, "monthly", 120),
    ])
    func candlesMergeToStayLegible(range: ChartRange, resolution: String, count: Int) throws {
        let frame = try StockChart(.overview, range).frame(of: Self.decade)
        #expect(frame.heading.title.hasSuffix(resolution))
        #expect(frame.readouts.count == count)
    }

    @Test func aWeekendTakesNoRoom() throws {
        let frame = try StockChart(.historical).frame(of: june)
        #expect(frame.readouts[4...5].map(\.title) == ["Jun 6, 2014", "Jun 9, 2014"])
        #expect(frame.readouts[4...5].map(\.position) == [4, 5])
        #expect(frame.positions == -0.5...9.5)
        #expect(frame.readout(near: 4.6)?.spoken == "Jun 9, 2014, Price $105.00, Volume 1,000")
    }

    @Test func theChangeCountsFromTheCloseBeforeTheRange() throws {
        let frame = try StockChart(.historical, .week).frame(of: june)
        #expect(frame.heading.spoken == "Jun 9 – 13, 2014 · daily, Change +$5.00 (+4.81%)")
        #expect(frame.panes[0].series[0].color == .rise)
        #expect(
            frame.summary == "ACME · Price history, Jun 9 – 13, 2014. From $104.00 to $109.00, "
                + "up $5.00, 4.81%. Highest $110.00 on Jun 13, 2014. Lowest $104.00 on Jun 9, 2014."
        )
        #expect(frame.panes[0].ticks.map(\.label) == ["105", "106", "107", "108", "109"])
    }

    @Test func onlyRangesThatTheMarketFillsAreOffered() {
        let chart = StockChart(.historical, .fiveYears)
        let young = StockPrices(
            symbol: "ACME", daily: .climbing(from: "2014-02-03", to: "2014-06-13"))
        #expect(chart.ranges(for: young).map(\.title) == ["1W", "1M", "3M", "All"])
        #expect(chart.shownRange(for: young) == .all)
        let old = StockPrices(symbol: "ACME", daily: Self.decade, offersIntraday: true)
        #expect(
            chart.ranges(for: old).map(\.title).joined(separator: " ")
                == "1D 1W 1M 3M 6M YTD 1Y 5Y All")
        let none = StockPrices(
            symbol: "ACME", daily: june, offersIntraday: true, intraday: (.fiveMinutes, []))
        #expect(!chart.ranges(for: none).contains(.day))
    }

    @Test func aDayIsMeasuredFromThePreviousClose() throws {
        let prices = StockPrices(
            symbol: "ACME", daily: june, offersIntraday: true,
            intraday: (.fiveMinutes, .session(on: "2014-06-13", count: 78)))
        let frame = try StockChart(.historical, .day).frame(of: prices)
        #expect(frame.heading.spoken == "Jun 13, 2014 · 5-minute, Change +$92.00 (+85.19%)")
        #expect(frame.panes[0].guides == [108])
        #expect(frame.dateTicks.map(\.label) == ["10 AM", "12 PM", "2 PM"])
        #expect(frame.readouts[1].title == "Jun 13, 2014, 9:35 AM EDT")
    }

    @Test(arguments: [
        (ChartStudy.sma, [["Price", "SMA (20 days)"], ["Volume"]]),
        (.bbands, [["Price", "BBANDS (20 days)", "Middle"], ["Volume"]]),
        (.rsi, [["Price"], ["RSI (14 days)"]]),
        (.stoch, [["Price"], ["%K (5 days)", "%D"]]),
        (.macd, [["Price"], ["Histogram", "MACD (12, 26, 9)", "Signal"]]),
    ])
    func averagesLieOverThePriceAndOscillatorsBeneathIt(study: ChartStudy, names: [[String]]) throws
    {
        let frame = try StockChart(.current, .month, study: study).frame(of: Self.decade.suffix(99))
        #expect(frame.panes.map { $0.series.map(\.name) } == names)
    }

    @Test(arguments: ChartStudy.allCases, StockChart.Style.allCases)
    func oddHistoriesStillMakeAFrame(study: ChartStudy, style: StockChart.Style) throws {
        func flat(_ price: Price, count: Int, volume: Int?) -> [Bar] {
            (0..<count).compactMap { Bar(day: "2020-01-01" + $0, close: price, volume: volume) }
        }
        let histories = [
            flat("5", count: 1, volume: nil), flat("0.000001", count: 45, volume: 0),
            flat("1000000000", count: 45, volume: .max),
        ]
        for bars in histories {
            let frame = try StockChart(.current, .all, style, study: study).frame(of: bars)
            #expect(frame.panes.allSatisfy { $0.domain.lowerBound < $0.domain.upperBound })
            #expect(!frame.dateTicks.isEmpty)
            // The encoder refuses any number that is not finite.
            _ = try JSONEncoder().encode(frame)
        }
        #expect(StockChart(.current).plot(of: StockPrices(symbol: "ACME", daily: [])) == nil)
    }

    @Test func tradesAreMarkedInTodaysShares() throws {
        func trade(_ day: Day, _ isPurchase: Bool, _ shares: Shares, _ price: Price) -> ChartTrade {
            ChartTrade(
                day: day, time: day.inNewYork(hour: 16), isPurchase: isPurchase, shares: shares,
                price: price)
        }
        let prices = StockPrices(
            symbol: "ACME", daily: june, splits: [Split(day: "2014-06-09", ratio: "7:1")],
            trades: [
                trade("2014-06-03", true, "1", "700"), trade("2014-06-03", true, "3", "728"),
                trade("2014-06-09", false, "2", "105"), trade("2014-05-01", true, "1", "1"),
            ])
        let frame = try StockChart(.historical).frame(of: prices)
        #expect(
            frame.panes[0].marks.map { "\($0.letter) \($0.position) \($0.value)" } == [
                "B 1 103.0", "S 5 105.0",
            ])
        #expect(frame.readouts[1].spoken.hasSuffix("Bought 28 at $103.00"))
        #expect(frame.summary.hasSuffix("3 trades of yours marked."))
    }

    @Test(
        arguments: [
            (
                "2014-06-13T19:00:00Z",
                "Jun 13, 2014, Open $108.50, High $120.00, Low $108.00, Close $120.00"
            ),
            (
                "2014-06-16T14:00:00Z",
                "Jun 16, 2014, Open $118.00, High $120.00, Low $118.00, Close $120.00"
            ),
            (
                "2014-06-12T19:00:00Z",
                "Jun 13, 2014, Open $108.50, High $110.00, Low $108.00, Close $109.00"
            ),
        ] as [(Timestamp, String)])
    func theLastBarFollowsTheLivePrice(time: Timestamp, expected: String) throws {
        let quote = try #require(
            Quote(
                symbol: "ACME", name: "Acme", price: "120", open: "118", time: time, source: "Test")
        )
        let prices = StockPrices(symbol: "ACME", daily: june).following(quote)
        let frame = try StockChart(.historical, .all, .candles).frame(of: prices)
        #expect(frame.readouts.last?.spoken.hasPrefix(expected) == true)
    }

    @Test(arguments: [(2, "9:35"), (5, "9:35"), (7, "9:40"), (17, "9:50")])
    func aLaterPriceOpensTheNextIntradayBar(minutes: Int, lastBar: String) throws {
        let time = Day.inNewYork("2014-06-13")(hour: 9, minute: 35 + minutes)
        let quote = try #require(
            Quote(symbol: "ACME", name: "Acme", price: "201", time: time, source: "Test"))
        let prices = StockPrices(
            symbol: "ACME", daily: june, offersIntraday: true,
            intraday: (.fiveMinutes, .session(on: "2014-06-13", count: 2)))
        let frame = try StockChart(.historical, .day).frame(of: prices.following(quote))
        #expect(frame.readouts.last?.title == "Jun 13, 2014, \(lastBar) AM EDT")
        #expect(frame.panes[0].tag?.label == "201.00")
    }

    @Test func aPeriodIsReadOrRefused() throws {
        #expect(try StudySelection(.rsi, period: " 7 ").period == 7)
        #expect(try StudySelection(.rsi, period: "") == StudySelection(.rsi, period: "14"))
        #expect(try StudySelection(.price, period: "9") == StudySelection())
        for text in ["1", "501", "-3", "2.5", "many", "99999999999999999999"] {
            #expect(throws: StudySelection.InvalidPeriod.self) {
                try StudySelection(.sma, period: text)
            }
        }
    }

    @Test func twoAmountsShareOneAxisAndKeepTheirGaps() throws {
        let plot = ChartPlot(
            title: "Net worth", days: june.prefix(3).map(\.day),
            line: .init("You", values: ["20000", "20500.25", "21000"]),
            comparedWith: .init("SPY", values: ["20000", nil, "19000"]))
        let frame = try #require(plot).frame()
        #expect(frame.panes[0].series.map { $0.runs.map(\.count) } == [[3], [1, 1]])
        #expect(frame.readouts[1].spoken == "Jun 3, 2014, You $20,500.25, SPY —")
        #expect(frame.summary.hasSuffix("SPY goes from $20,000.00 to $19,000.00."))
    }
}
