import Brokerage
import MarketData
import Trading

extension Broker {
    /// What "Use real prices" leads to: the user's live account, opened now if there is none.
    package func liveAccount(comingFrom account: AccountID) async throws(BrokerError) -> Account {
        if let live = try await accounts().first(where: { $0.market == .live }) { return live }
        return try await openAccount(
            NewAccount(name: "Real prices", market: .live, favoritesFrom: account))
    }

    /// Puts the favourites in the order that a screen shows. One that was added or removed
    /// elsewhere in the meantime stays added or removed.
    package func arrangeFavorites(as shown: [Symbol], in id: AccountID) async throws(BrokerError)
        -> Account
    {
        let favorites = try await account(id).favorites
        let arranged = (shown.filter(favorites.contains) + favorites).uniqued()
        return try await setFavorites(arranged, in: id)
    }
}

extension Array where Element: Equatable {
    /// With `element` one place earlier or later, if there is such a place.
    package func moving(_ element: Element, up: Bool) -> [Element] {
        guard let from = firstIndex(of: element), indices.contains(from + (up ? -1 : 1)) else {
            return self
        }
        var moved = self
        moved.swapAt(from, from + (up ? -1 : 1))
        return moved
    }
}
