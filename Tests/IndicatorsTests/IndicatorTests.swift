import Foundation
import Indicators
import MarketData
import TestSupport
import Testing

private func bars(_ closes: [Double], volume: Int? = 100) -> [Bar] {
    closes.enumerated().compactMap { index, close in
        let open = Price(approximating: closes[max(0, index - 1)])
        return Price(approximating: close).flatMap {
            Bar(day: "2020-01-01" + index, open: open, close: $0, volume: volume)
        }
    }
}

private func wander(_ count: Int, seed: Int = 1) -> [Double] {
    var random = SeededGenerator(seed: seed)
    return (0..<count).map { _ in Double(Int.random(in: 50...150, using: &random)) }
}

private func line(
    _ indicator: Indicator, _ closes: [Double], period: Int, named name: String = "value"
) -> [Double?] {
    let values = indicator.series(over: bars(closes), period: period).series[name] ?? []
    return values.map { $0.map { ($0 * 1e6).rounded() / 1e6 } }
}

struct IndicatorTests {
    @Test func smallCasesWorkedOnPaper() {
        #expect(line(.sma, [1, 2, 3, 7], period: 3) == [nil, nil, 2, 4])
        #expect(line(.ema, [1, 2, 3, 8, 1], period: 3) == [nil, nil, 2, 5, 3])
        #expect(line(.rsi, [10, 13, 12, 10], period: 2) == [nil, nil, 75, 37.5])
        #expect(line(.cci, [1, 2, 3], period: 3) == [nil, nil, 100])
        #expect(line(.adx, [1, 2, 3, 4, 5], period: 2) == [nil, nil, nil, 100, 100])
        #expect(line(.bbands, [4, 6], period: 2, named: "upper") == [nil, 7])
        #expect(line(.bbands, [4, 6], period: 2, named: "lower") == [nil, 3])
        #expect(line(.stoch, [1, 2, 3, 4, 5, 4], period: 2, named: "k").last == 66.666667)
        // On a steady climb each average lags by half its period less one.
        let climb = (1...40).map(Double.init)
        #expect(line(.macd, climb, period: 12, named: "macd").last == 7)
        #expect(line(.macd, climb, period: 12, named: "histogram").last == 0)
    }

    @Test(arguments: 2...12)
    func theAverageIsThatOfEachWindow(period: Int) {
        let closes = wander(31, seed: period)
        let expected = (period...closes.count).map {
            closes[$0 - period..<$0].reduce(0, +) / Double(period)
        }
        let values = Indicator.sma.series(over: bars(closes), period: period).series["value"]
        #expect(values?.compactMap(\.self) == expected)
    }

    @Test(arguments: zip(Indicator.allCases, [19, 9, 8, 14, 27, 19, 19, 33]))
    func aShortHistoryIsAllWarmUp(indicator: Indicator, warmUp: Int) {
        for count in 0...40 {
            for values in indicator.series(over: bars(wander(count))).series.values {
                #expect(values.map { $0 != nil } == (0..<count).map { $0 >= warmUp })
            }
        }
    }

    @Test(arguments: [Indicator.rsi, .stoch, .adx, .cci])
    func flatPricesLeaveGapsThatCloseWhenTheyMove(indicator: Indicator) {
        let closes = Array(repeating: 33.1, count: 60) + wander(30)
        for values in indicator.series(over: bars(closes)).series.values {
            #expect(values.prefix(60).allSatisfy { $0 == nil })
            #expect(values.suffix(20).allSatisfy { $0?.isFinite == true })
        }
    }

    @Test func bandsCloseUpOnFlatPricesEvenAfterACollapse() {
        let closes = wander(30).map { $0 * 1e6 } + Array(repeating: 0.0331, count: 30)
        for name in ["upper", "middle", "lower"] {
            #expect(line(.bbands, closes, period: 20, named: name).last == 0.0331)
        }
    }

    @Test(arguments: Indicator.allCases)
    func aPeriodOutOfRangeIsHeldWithinIt(indicator: Indicator) {
        let history = bars(wander(40))
        let series = { indicator.series(over: history, period: $0) }
        #expect(series(.min) == series(2))
        #expect(series(.max) == series(500))
    }

    @Test func aCutKeepsBothEndsAndWritesGapsAsNull() throws {
        let series = Indicator.sma.series(over: bars([1, 2, 3, 7, 8]), period: 3)
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let json = try encoder.encode(series.cut(from: "2020-01-02", to: "2020-01-03"))
        #expect(
            String(decoding: json, as: UTF8.self)
                == #"{"dates":["2020-01-02","2020-01-03"],"series":{"value":[null,2]}}"#)
        #expect(series.cut(from: nil, to: nil) == series)
        #expect(series.cut(from: "2020-01-04", to: "2020-01-01").series == ["value": []])
    }
}

struct VolumeByPriceTests {
    @Test func eachBarCountsInTheBandOfItsClose() {
        let bands = VolumeByPrice(bars([10, 20, 19, 11, 12]), bandCount: 2).bands
        #expect(bands.map(\.prices) == [10...15, 15...20])
        #expect(bands.map(\.rising) == [200, 100])
        #expect(bands.map(\.falling) == [100, 100])
    }

    @Test func thereAreNoBandsWithoutVolumeOrMovement() {
        for history in [[], bars([5, 5]), bars([1, 2], volume: 0), bars([1, 2], volume: nil)] {
            #expect(VolumeByPrice(history).bands.isEmpty)
        }
    }
}
