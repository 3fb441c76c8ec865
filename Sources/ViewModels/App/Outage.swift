import Brokerage
import MarketData
import Presentation

/// What stands over the screens while their broker cannot be heard from.
public struct Outage: Hashable, Sendable {
    public let message: String
    /// The cause, and the time that the screens are from.
    public let detail: String

    init(_ error: BrokerError, asOf time: Timestamp) {
        message = error.code == .unreachable ? Wording.offline : "Prices are not being updated."
        let cause = error.detail.hasSuffix(".") ? error.detail : error.detail + "."
        detail = "\(cause) Last updated \(time.text)."
    }
}
