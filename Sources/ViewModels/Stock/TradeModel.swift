import Brokerage
import MarketData
import Observation
import Presentation

/// The trade sheet. It places one order at most, however often a button is tapped.
@MainActor @Observable
public final class TradeModel: Identifiable {
    public var form = TradeForm()
    /// The side whose order is on its way.
    public private(set) var placing: TradeSide?
    /// Takes the form's place once there is an order.
    public private(set) var confirmation: TradeConfirmation?

    private let symbol: Symbol
    private let desk: Desk

    init(_ symbol: Symbol, desk: Desk) {
        self.symbol = symbol
        self.desk = desk
    }

    public var sheet: TradeSheet { TradeSheet(form, for: symbol, in: desk.snapshot) }
    public var canPlace: Bool { desk.canTrade && placing == nil && confirmation == nil }

    /// A refusal is a toast, and leaves the form as it is.
    public func place(_ side: TradeSide) async {
        guard placing == nil, confirmation == nil else { return }
        placing = side
        defer { placing = nil }
        do {
            let order = try await desk.broker.place(form.request(to: side, symbol), in: desk.id)
                .order
            confirmation = TradeConfirmation(order)
            try? await desk.refresh()
        } catch  where error.code == .unreachable {
            desk.notices.alert(
                "Your order may not have arrived",
                BrokerError(error.code, "\(error.detail). Trying again will not trade twice.")
            ) { [weak self] in await self?.place(side) }
        } catch {
            desk.notices.toast(error)
        }
    }
}
