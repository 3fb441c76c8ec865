import MarketData
import Presentation
import TestSupport
import Testing

struct ChartWindowTests {
    @Test func aPanStopsAtTheEndsAndKeepsItsWidth() {
        let window = ChartWindow(start: 0.5, end: 0.75)
        #expect(window.panned(by: -1) == ChartWindow(start: 0.25, end: 0.5))
        #expect(window.panned(by: -9) == ChartWindow(start: 0, end: 0.25))
        #expect(window.panned(by: 9) == ChartWindow(start: 0.75, end: 1))
    }

    @Test func aZoomKeepsItsAnchorStillWithinLimits() {
        let zoom = { ChartWindow.whole.zoomed(by: $0, around: 0.25, narrowest: 0.125) }
        #expect(zoom(2) == ChartWindow(start: 0.125, end: 0.625))
        #expect(zoom(1000).span == 0.125)
        #expect(zoom(0.5) == .whole)
    }

    @Test(
        arguments: [(1, 0), (.nan, 1), (0, .infinity), (-1e308, 1e308), (-5, 5)]
            as [(Double, Double)])
    func numbersThatMakeNoWindowGiveTheWhole(start: Double, end: Double) {
        #expect(ChartWindow(start: start, end: end) == .whole)
    }

    @Test func everyWindowFramesItsValues() throws {
        let prices = StockPrices(
            symbol: "ACME", daily: .climbing(from: "2014-01-02", to: "2015-06-30"))
        let plot = try #require(StockChart(.overview).plot(of: prices))
        var random = SeededGenerator(seed: 1)
        for _ in 0..<30 {
            let start = Double.random(in: -0.2...1.2, using: &random)
            let span = 1 / Double(1 << Int.random(in: 0...12, using: &random))
            let frame = plot.frame(in: ChartWindow(start: start, end: start + span), overscan: 1)
            #expect((1...190).contains(frame.readouts.count))
            #expect(
                frame.readouts.allSatisfy { frame.panes[0].domain.contains($0.tag?.value ?? 0) })
        }
    }

    @Test func aSparklineSpansItsLowestToItsHighestClose() throws {
        let line = try #require(Sparkline(.climbing(from: "2014-06-02", to: "2014-06-04")))
        #expect(line.heights == [0, 0.5, 1])
        #expect(line.spoken == "Past month: up 2.00%")
        #expect(Sparkline(.session(on: "2014-06-02", count: 2))?.heights == [0.5, 0.5])
        #expect(Sparkline(.session(on: "2014-06-02", count: 1)) == nil)
    }
}
