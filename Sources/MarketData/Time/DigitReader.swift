/// Steps through the fixed-width fields of an RFC 3339 date or time.
struct DigitReader {
    private var rest: String.UTF8View.Iterator
    private var next: UInt8?

    init(_ text: String) {
        rest = text.utf8.makeIterator()
        next = rest.next()
    }

    var isAtEnd: Bool { next == nil }

    /// Consumes one byte if it is among `choices`.
    mutating func skip(_ choices: String) -> Bool {
        guard let byte = next, choices.utf8.contains(byte) else { return false }
        next = rest.next()
        return true
    }

    mutating func number(digits count: Int) -> Int? {
        var value = 0
        for _ in 0..<count {
            guard let digit = next.map({ $0 &- UInt8(ascii: "0") }), digit < 10 else { return nil }
            next = rest.next()
            value = value * 10 + Int(digit)
        }
        return value
    }

    mutating func day() -> Day? {
        guard let year = number(digits: 4), skip("-"), let month = number(digits: 2), skip("-"),
            let day = number(digits: 2)
        else { return nil }
        return Day(year: year, month: month, day: day)
    }

    /// Reads `HH:MM` as a count of minutes.
    mutating func minutes() -> Int? {
        guard let hour = number(digits: 2), hour < 24, skip(":"), let minute = number(digits: 2),
            minute < 60
        else { return nil }
        return hour * 60 + minute
    }
}
