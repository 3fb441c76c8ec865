import Foundation

/// An instant, to the millisecond. Unlike `Date`, it is stored and read back exactly.
package struct Timestamp: Hashable, Comparable, Sendable, TextCodable {
    package static let expectedText = "an RFC 3339 time"

    /// The milliseconds that fall in the years 1 to 9999 both in UTC and in New York. Any other
    /// would be written in a form that cannot be read back.
    private static let writable = -62_135_578_800_000..<253_402_300_800_000

    /// Milliseconds since 1970 began in UTC.
    package let milliseconds: Int

    package init(milliseconds: Int) { self.milliseconds = milliseconds }

    /// Nil outside the years 1 to 9999, so it is safe on numbers from outside.
    package init?(unixSeconds seconds: Double) {
        guard (-62_135_500_000..<253_402_200_000).contains(seconds) else { return nil }
        milliseconds = Int((seconds * 1000).rounded())
    }

    /// Nil for an instant that could not be written and read back.
    package init?(checking milliseconds: Int) {
        guard Self.writable.contains(milliseconds) else { return nil }
        self.milliseconds = milliseconds
    }

    /// Reads RFC 3339, dropping digits past the millisecond.
    package init?(_ text: String) {
        var reader = DigitReader(text)
        guard let day = reader.day(), reader.skip("Tt "), var minutes = reader.minutes(),
            reader.skip(":"), let second = reader.number(digits: 2), second <= 60
        else { return nil }
        var fraction = 0
        if reader.skip(".") {
            var weight = 100
            while let digit = reader.number(digits: 1) {
                fraction += digit * weight
                weight /= 10
            }
        }
        if !reader.skip("Zz") {
            let sign = reader.skip("+") ? 1 : reader.skip("-") ? -1 : 0
            guard sign != 0, let offset = reader.minutes() else { return nil }
            minutes -= sign * offset
        }
        guard reader.isAtEnd else { return nil }
        self.init(checking: ((day.ordinal * 1440 + minutes) * 60 + second) * 1000 + fraction)
    }

    package var unixSeconds: Int { milliseconds.floorDivided(by: 1000).quotient }
    package var date: Date { Date(timeIntervalSince1970: Double(milliseconds) / 1000) }

    /// What a wall clock shows in a zone that is `offset` seconds ahead of UTC.
    package func wallClock(offset: Int) -> (day: Day, hour: Int, minute: Int, second: Int) {
        let (days, seconds) = (unixSeconds + offset).floorDivided(by: 86_400)
        return (Day(ordinal: days), seconds / 3600, seconds / 60 % 60, seconds % 60)
    }

    package var description: String {
        let (day, hour, minute, second) = wallClock(offset: 0)
        let fraction = milliseconds.floorDivided(by: 1000).remainder
        return DigitWriter.text(capacity: 24) { text in
            text.append(day)
            text.append("T")
            text.append(hour, digits: 2)
            text.append(":")
            text.append(minute, digits: 2)
            text.append(":")
            text.append(second, digits: 2)
            if fraction != 0 {
                text.append(".")
                text.append(fraction, digits: 3)
            }
            text.append("Z")
        }
    }

    package static func < (lhs: Timestamp, rhs: Timestamp) -> Bool {
        lhs.milliseconds < rhs.milliseconds
    }

    package static func + (time: Timestamp, duration: Duration) -> Timestamp {
        Timestamp(milliseconds: time.milliseconds + duration.wholeMilliseconds)
    }

    package static func - (time: Timestamp, duration: Duration) -> Timestamp {
        Timestamp(milliseconds: time.milliseconds - duration.wholeMilliseconds)
    }

    package static func - (later: Timestamp, earlier: Timestamp) -> Duration {
        .milliseconds(later.milliseconds - earlier.milliseconds)
    }
}

extension Duration {
    package static func minutes(_ count: Int) -> Duration { .seconds(count * 60) }
    package static func hours(_ count: Int) -> Duration { .seconds(count * 3600) }
    package static func days(_ count: Int) -> Duration { .seconds(count * 86_400) }

    package var wholeSeconds: Int { Int(components.seconds) }

    package var wholeMilliseconds: Int {
        wholeSeconds * 1000 + Int(components.attoseconds / 1_000_000_000_000_000)
    }
}
