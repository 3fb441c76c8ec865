import MarketData
import Trading

extension Order {
    /// The toast for an order that ended while it waited. Nil for one that is open, and for one
    /// that filled as it was placed, whose trade sheet has already said so.
    package var toast: String? {
        switch status {
        case .open:
            return nil
        case .filled:
            guard let fill, fill.time > placed else { return nil }
            return "\(side == .buy ? "Bought" : "Sold") \(subject) at \(fill.price.text())"
        case .cancelled:
            return "Cancelled your order to \(side.rawValue) \(subject)"
        case .expired:
            return "Your order to \(side.rawValue) \(subject) has expired"
        }
    }

    /// The toast for the order that a cancellation returns. On a delayed feed it is still open.
    package var cancellationToast: String { toast ?? explanation }

    /// "5 shares of MSFT".
    var subject: String { "\(shares.countText) of \(symbol)" }
}
