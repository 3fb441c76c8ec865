import Brokerage
import MarketData
import Observation
import Presentation

/// The trade sheet. It places one order at most, however often a button is tapped.
@MainActor @Observable
package final class TradeModel: Identifiable {
    package var form = TradeForm()
    /// The side whose order is on its way.
    package private(set) var placing: TradeSide?
    /// Takes the form's place once there is an order.
    package private(set) var confirmation: TradeConfirmation?

    private let symbol: Symbol
    private let desk: Desk

    init(_ symbol: Symbol, desk: Desk) {
        self.symbol = symbol
        self.desk = desk
    }

    package var sheet: TradeSheet { TradeSheet(form, for: symbol, in: desk.snapshot) }
    package var canPlace: Bool { desk.canTrade && placing == nil && confirmation == nil }

    /// A refusal is a toast, and leaves the form as it is.
    package func place(_ side: TradeSide) async {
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
