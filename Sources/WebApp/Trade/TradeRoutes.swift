import Brokerage
import HTTPServing
import MarketData
import Presentation
import Trading

extension Pages {
    var tradeRoutes: [Route] {
        [
            sheet("/stocks/{symbol}/trade") { try await $0.tradeView(of: TradeForm()).sheet },
            route(.get, "/stocks/{symbol}/estimate") { visit in
                let view = try await visit.tradeView(of: TradeForm(visit.query))
                return try .update(Update(patches: view.figures))
            },
            action("/stocks/{symbol}/trade") { try await $0.trade() },
            sheet("/orders/{order}") { visit in
                let order = try await visit.broker.order(visit.orderID(), in: visit.account.id)
                return OrderReceipt(order: OrderRow(order), account: visit.account).sheet
            },
            action("/orders/{order}/cancel") { visit in
                let order = try await visit.broker.cancel(visit.orderID(), in: visit.account.id)
                let receipt = OrderReceipt(order: OrderRow(order), account: visit.account)
                return .stay(toast: order.cancellationToast, patches: [receipt.body])
            },
        ]
    }
}

extension Visit {
    fileprivate func orderID() throws -> Order.ID {
        guard let id = Int(try request.parameter("order")) else { throw HTTPError.notFound }
        return id
    }

    fileprivate func tradeView(of form: TradeForm) async throws -> TradeView {
        let symbol = try symbol()
        let snapshot = Snapshot(
            account, quotes: try await broker.quotes(for: [symbol], in: account.id))
        try snapshot.requireKnown(symbol)
        return TradeView(
            form: form, words: TradeSheet(form, for: symbol, in: snapshot), symbol: symbol,
            account: account)
    }

    fileprivate func trade() async throws -> Outcome {
        let (symbol, fields) = try (symbol(), TradeForm(form))
        guard let side = form["side"].flatMap(TradeSide.init) else {
            throw HTTPError.badRequest("Choose Buy or Sell.")
        }
        do {
            let placed = try await broker.place(fields.request(to: side, symbol), in: account.id)
            return .show(Sheet(TradeConfirmation(placed.order), closesTo: stockPath(symbol)))
        } catch {
            if request.isFromScript { throw error }
            // A plain form comes back as it was filled in.
            return .show(try await tradeView(of: fields).sheet, toast: error.detail)
        }
    }
}

extension TradeForm {
    /// A choice that is not offered is refused: taking the default would place another order.
    fileprivate init(_ fields: Parameters) throws {
        self = fields["clientOrderId"].map(TradeForm.init) ?? TradeForm()
        amount = fields["amount"] ?? amount
        limit = fields["limit"] ?? limit
        stop = fields["stop"] ?? stop
        trail = fields["trail"] ?? trail
        unit = try fields.choice("unit") ?? unit
        type = try fields.choice("type") ?? type
        trailUnit = try fields.choice("trailUnit") ?? trailUnit
        duration = try fields.choice("duration") ?? duration
    }
}
