import Foundation
import MarketData

/// A whole HTTP response.
struct Reply: Sendable {
    let status: Int
    /// By their names in lower case.
    let headers: [String: String]
    var body: Data

    var isSuccess: Bool { (200..<300).contains(status) }

    var redirection: String? {
        [301, 302, 303, 307, 308].contains(status) ? headers["location"] : nil
    }

    /// The start of the body, for telling one kind of refusal from another. It is never shown.
    var opening: String { String(decoding: body.prefix(1024), as: UTF8.self) }

    /// How long the server asks to be left alone, up to a day.
    func retryAfter(at now: Timestamp) -> Duration? {
        guard let text = headers["retry-after"] else { return nil }
        let seconds = Int(text) ?? Timestamp(rfc822: text).map { ($0 - now).wholeSeconds + 1 }
        return seconds.map { .seconds(min(max($0, 0), 86_400)) }
    }
}

extension Timestamp {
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
