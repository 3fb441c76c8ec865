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
