import MarketData

extension Timestamp {
    /// Reads `2024-01-02 15:55:00`, and ignores whatever follows.
    init?(newYorkTime text: String) {
        guard let wall = Timestamp(text.prefix(19) + "Z")?.wallClock(offset: 0) else { return nil }
        let time = wall.day.inNewYork(hour: wall.hour, minute: wall.minute) + .seconds(wall.second)
        self.init(checking: time.milliseconds)
    }

    /// On either side, so that what a clock stamped while it was far ahead is not recent for ever.
    func isWithin(_ span: Duration, of now: Timestamp) -> Bool {
        now - self < span && self - now < span
    }

    /// The latest moment at which a US stock can have traded.
    var lastTradingTime: Timestamp {
        min(self, TradingCalendar.nyse.latestSession(at: self).closes)
    }

    /// Reads the dates of HTTP and RSS, such as `Sun, 08 Mar 2026 07:23:46 -0400`.
    init?(rfc822 text: String) {
        let fields = (text.split(separator: ",").last ?? "").split(whereSeparator: \.isWhitespace)
        guard fields.count >= 4, let dayOfMonth = Int(fields[0]), let year = Int(fields[2]),
            let month = Day.monthNames.firstIndex(where: { $0.prefix(3) == fields[1].prefix(3) }),
            let day = Day(
                year: year < 100 ? year % 100 + 2000 : year, month: month + 1, day: dayOfMonth)
        else { return nil }
        let time = fields[3].count == 5 ? fields[3] + ":00" : fields[3]
        let name = fields.count > 4 ? fields[4] : "GMT"
        let digits = Self.zones[name] ?? name
        self.init("\(day)T\(time)\(digits.prefix(3)):\(digits.suffix(2))")
    }

    private static let zones: [Substring: Substring] = [
        "GMT": "+0000", "UT": "+0000", "UTC": "+0000", "Z": "+0000", "EST": "-0500", "EDT": "-0400",
        "CST": "-0600", "CDT": "-0500", "MST": "-0700", "MDT": "-0600", "PST": "-0800",
        "PDT": "-0700",
    ]
}

extension BarInterval {
    /// How many days back to ask, so as to be sure of the sessions that a chart shows.
    var reach: Int { self == .fiveMinutes ? 5 : 8 }
    var minutes: Int { (length ?? .days(1)).wholeSeconds / 60 }
}
