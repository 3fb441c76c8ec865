import Brokerage
import Foundation
import MarketData
import Trading

/// The trade sheet's fields, as they were typed. Those that the type does not take are ignored.
public struct TradeForm: Hashable, Sendable {
    public var amount = ""
    public var unit = TradeUnit.shares
    public var type = OrderType.market
    public var limit = ""
    public var stop = ""
    public var trail = ""
    public var trailUnit = TrailUnit.percent
    public var duration = OrderDuration.day
    /// One for each opening of the sheet, so that a double tap or a retry trades once.
    package let clientOrderId: String

    public init(clientOrderId: String = UUID().uuidString) { self.clientOrderId = clientOrderId }

    /// - Throws: The refusal to toast, for all that can be told without a price.
    package func request(to side: TradeSide, _ symbol: Symbol) throws(BrokerError) -> OrderRequest {
        var request = OrderRequest(
            symbol: symbol, side: side.side, type: type.kind,
            timeInForce: type.takesDuration ? duration.timeInForce : nil,
            clientOrderId: clientOrderId)
        switch unit {
        case .shares: request.shares = try Shares(typed: amount)
        case .dollars: request.amount = try Money(typed: amount)
        }
        if type.takesStop { request.stop = try Price(typed: stop, as: "stop price") }
        if type.takesLimit { request.limit = try Price(typed: limit, as: "limit price") }
        if type.takesTrail { request.trail = try typedTrail() }
        _ = try request.ticket()
        return request
    }

    /// The price that the order names, if it names one yet.
    var namedPrice: Price? {
        let text = type.takesLimit ? limit : type.takesStop ? stop : ""
        return (try? Price(typed: text))?.ifPositive
    }

    /// A sign that was typed overrules the unit that is picked.
    private func typedTrail() throws(BrokerError) -> Trail {
        let text = trail.trimmingCharacters(in: .whitespaces)
        if text.last == "%" {
            return .percent(try Percent(typed: String(text.dropLast()), as: "trail"))
        }
        return trailUnit == .dollars || text.first == "$"
            ? .amount(try Price(typed: text, as: "trail"))
            : .percent(try Percent(typed: text, as: "trail"))
    }
}
