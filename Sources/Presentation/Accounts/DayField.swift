import Brokerage
import Foundation
import MarketData

/// A day that the user picks from a range.
public struct DayField: Hashable, Sendable {
    public static let title = "Date"

    /// "2008-09-02", as a browser sends it.
    public var text: String
    package let days: ClosedRange<Day>

    package init(_ day: Day, in days: ClosedRange<Day>) {
        self.days = days
        text = min(max(day, days.lowerBound), days.upperBound).description
    }

    /// Noon of the day on the device's own clock, which is what a date picker shows.
    public var date: Date {
        get { Self.date(of: Day(text) ?? days.lowerBound, hour: 12) }
        set {
            let parts = Self.calendar.dateComponents([.year, .month, .day], from: newValue)
            let day = Day(year: parts.year ?? 0, month: parts.month ?? 0, day: parts.day ?? 0)
            text = day?.description ?? text
        }
    }

    /// What a date picker may offer.
    public var dates: ClosedRange<Date> {
        Self.date(of: days.lowerBound, hour: 0)...Self.date(of: days.upperBound, hour: 23)
    }

    /// "From Jan 3, 2005 to Dec 31, 2014".
    public var hint: String { "From \(span)" }

    package func day() throws(BrokerError) -> Day {
        guard let day = Day(text.trimmingCharacters(in: .whitespaces)), days.contains(day) else {
            throw BrokerError(.invalidRequest, "Choose a date from \(span)")
        }
        return day
    }

    private var span: String { "\(days.lowerBound.text) to \(days.upperBound.text)" }

    private static var calendar: Calendar { Calendar(identifier: .gregorian) }

    private static func date(of day: Day, hour: Int) -> Date {
        let parts = DateComponents(
            year: day.year, month: day.month, day: day.dayOfMonth, hour: hour)
        return calendar.date(from: parts) ?? day.inNewYork(hour: hour).date
    }
}
