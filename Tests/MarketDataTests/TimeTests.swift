import Foundation
import MarketData
import TestSupport
import Testing

struct TimeTests {
    @Test func daysAndOffsetsAgreeWithFoundation() throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = try #require(TimeZone(identifier: "America/New_York"))
        var random = SeededGenerator(seed: 1)
        let clockChanges = ["2024-03-10T07:00:00Z", "2024-11-03T06:00:00Z"] as [Timestamp]
        let times =
            (0..<3000).map { _ in
                Timestamp(milliseconds: .random(in: -9 * 10_000_000_000..<2 << 40, using: &random))
            } + clockChanges + clockChanges.map { $0 - .seconds(1) }
        for time in times where time.newYorkDay.year < 2037 {
            let parts = calendar.dateComponents([.year, .month, .day, .hour], from: time.date)
            #expect(time.newYorkDay == Day(year: parts.year!, month: parts.month!, day: parts.day!))
            #expect(time.inNewYork.hour == parts.hour)
            #expect(Timestamp(time.description) == time)
            #expect(Day(time.newYorkDay.description) == time.newYorkDay)
        }
    }

    @Test(arguments: ["2023-02-29", "2024-13-01", "0000-01-01", "2024-1-1", "2024-01-01x", ""])
    func impossibleDatesAreRefused(text: String) {
        #expect(Day(text) == nil)
    }

    @Test func onlyAnInstantThatReadsBackIsRead() {
        func read(_ text: String) -> Timestamp? { Timestamp(text) }
        #expect(read("0001-01-01T05:00:00Z")?.newYorkDay == "0001-01-01")
        #expect(read("0001-01-01T04:59:59.999Z") == nil)
        #expect(read("9999-12-31T23:59:59.999Z")?.description == "9999-12-31T23:59:59.999Z")
        #expect(read("9999-12-31T19:00:00-05:00") == nil)
    }

    @Test func monthsEndWhereTheyMust() {
        #expect(("2024-01-31" as Day).adding(months: 1) == "2024-02-29")
        #expect(("2024-01-15" as Day).adding(months: -13) == "2022-12-15")
    }

    @Test func anEveningTradeKeepsItsNewYorkDate() {
        let time: Timestamp = "2026-03-03T14:30:00.123456789+11:00"
        #expect(time.description == "2026-03-03T03:30:00.123Z")
        #expect(time.newYorkDay == "2026-03-02")
    }

    @Test func sessionsSkipHolidaysAndWeekends() {
        let christmas: Timestamp = "2026-12-25T15:00:00Z"
        #expect(!TradingCalendar.nyse.isOpen(at: christmas))
        #expect(TradingCalendar.nyse.latestSession(at: christmas).closes == "2026-12-24T18:00:00Z")
        #expect(TradingCalendar.nyse.upcomingSession(at: christmas).opens == "2026-12-28T14:30:00Z")
    }

    @Test func aSimulatedDayFollowsTheClockChange() {
        let spring = TradingCalendar.aroundTheClock.hours(on: "2026-03-08")
        let autumn = TradingCalendar.aroundTheClock.hours(on: "2026-11-01")
        #expect(spring.closes - spring.opens == .hours(23))
        #expect(autumn.closes - autumn.opens == .hours(25))
    }

    @Test(.enabled(if: ReferenceData.isPresent))
    func theExchangeCalendarMatchesTheReference() throws {
        let rows = try ReferenceData.rows("oracles/xnys-calendar-2000-2030.csv")
        let kinds = Dictionary(uniqueKeysWithValues: rows.map { ($0["date"]!, $0["kind"]!) })
        for day in ("2000-01-01" as Day)..."2030-12-31" where !day.isWeekend {
            let closingHour = TradingCalendar.nyse.session(on: day)?.closes.inNewYork.hour
            let kind = closingHour == nil ? "closed" : closingHour == 13 ? "early_close" : nil
            #expect(kind == kinds[day.description], "\(day)")
        }
    }
}
