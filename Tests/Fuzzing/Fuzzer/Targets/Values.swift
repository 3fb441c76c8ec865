import Foundation
import MarketData
import Trading

@testable import Providers

/// Decimals, dates, times, ratios, symbols and links. What is read must be written so that it reads
/// back the same, or an account that holds it could be stored and never opened.
struct Values: FuzzTarget {
    func seeds() -> [Data] {
        [
            "-12.50", ".5", "2.5%", "3:2", "2020-02-29", "2021-03-14T06:59:59.123-05:00", "brk.b",
            "2021-03-14T00:00:00+23:59", "Sun, 08 Mar 2026 07:23:46 -0400", "GBp",
            "https://example.com/a?b=c", "50/hour,1000/day", "2024-01-02 15:55:00",
        ].data
    }

    func run(_ input: Data) {
        let text = input.text
        check(try? Money(exactly: text))
        check(try? Shares(exactly: text))
        check(try? Trail(exactly: text))
        check(Price(rounding: text))
        check(Double(text).flatMap(Price.init(approximating:)))
        check(Double(text).flatMap(SplitRatio.init(factor:)))
        check(SplitRatio(text).map { $0.followed(by: $0) })
        check(Symbol(text))
        check(Denomination(text)?.currency)
        check(WebLink(text))
        check(Day(text).map { TradingCalendar.nyse.hours(on: $0).closes })
        _ = Budget(text)?.pace
        let seconds = Double(text).flatMap(Timestamp.init(unixSeconds:))
        for time in [
            Timestamp(text), Timestamp(rfc822: text), Timestamp(newYorkTime: text), seconds,
        ] {
            check(time)
            check(time?.newYorkDay)
            _ = time.map(TradingCalendar.nyse.latestSession)
            _ = time.map(TradingCalendar.nyse.upcomingSession)
        }
    }
}

/// Traps unless `value` comes back from JSON as it was.
func check<Value: Codable & Equatable>(_ value: Value?) {
    guard let value else { return }
    let copy = try? JSONDecoder().decode(Value.self, from: JSONEncoder().encode(value))
    precondition(copy == value, "\(value) does not read back")
}
