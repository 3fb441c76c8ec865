import Brokerage
import HTTPServing
import MarketData
import Presentation

extension Pages {
    var homeRoutes: [Route] {
        [
            livePage(AppTab.stocks.path) { try await StocksTab($0, showing: nil).page },
            fragment(SuggestingField.path) { visit in
                let listings = try await visit.broker.suggestions(
                    for: visit.query["q"] ?? "", in: visit.account.id)
                return SuggestionRows(listings: listings, fillsField: visit.query["fill"] != nil)
                    .body
            },
            action(HomePane.favoritesPath, editFavorites),
            action(HomePane.positionsPath) { visit in
                _ = try await visit.broker.setPositionOrder(
                    visit.form.arrangement, in: visit.account.id)
                return .stay()
            },
            action(HomePane.preferencesPath) { visit in
                Preferences.changing(to: visit.form)
            },
            action(HomePane.realPricesPath) { visit in
                let live = try await visit.broker.liveAccount(comingFrom: visit.account.id)
                return .go(to: AppTab.stocks.path).choosing(live.id)
            },
        ]
    }

    @Sendable private func editFavorites(_ visit: Visit) async throws -> Outcome {
        let (form, id) = (visit.form, visit.account.id)
        if let symbol = form["delete"].flatMap(Symbol.init) {
            _ = try await visit.broker.setFavorite(symbol, false, in: id)
            return .stay(toast: StockScreen.toast(making: symbol.description, favorite: false))
        }
        _ = try await visit.broker.arrangeFavorites(as: form.arrangement, in: id)
        // A row that was moved stays where it was put, so the list is no longer sorted.
        return Preferences(visit.request).sort == FavoriteSort() ? .stay() : Preferences.unsorting
    }
}

extension Parameters {
    /// The rows of a list in the order that its form sent them, after any move by a button.
    fileprivate var arrangement: [Symbol] {
        let symbols = values(of: "symbol").compactMap(Symbol.init)
        guard let moved = (self["up"] ?? self["down"]).flatMap(Symbol.init) else { return symbols }
        return symbols.moving(moved, up: self["up"] != nil)
    }
}
