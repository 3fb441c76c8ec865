import Brokerage
import Foundation
import MarketData
import Trading
import ViewModels

extension AppModel {
    /// For previews: a simulated account in a temporary folder, with favorites, three holdings and
    /// an open order. It is ready once it has been started, and contacts no host.
    package static func sample() -> AppModel {
        let folder = FileManager.default.temporaryDirectory
            .appending(path: "paperfolio-sample-\(UUID().uuidString)")
        return sample(on: Device(folder: folder, clock: SystemClock()) { _, _ in (nil, nil) })
    }

    package static func sample(on device: Device) -> AppModel {
        var services = Services(on: device, named: "Preview", tokens: MemoryTokens())
        services.device = {
            let broker = try await device.broker()
            for account in try await broker.accounts().prefix(1) where account.positions.isEmpty {
                try await broker.furnish(account.id)
            }
            return broker
        }
        return AppModel(services: services)
    }
}

extension Broker {
    fileprivate func furnish(_ id: AccountID) async throws {
        _ = try await setFavorites(["AAPL", "NVDA", "TSLA", "SPY"].compactMap(Symbol.init), in: id)
        let held = ["AAPL", "MSFT", "AMZN"].compactMap(Symbol.init)
        let purchases = zip(held, [4000, 2500, 1500]).map {
            OrderRequest(symbol: $0, side: .buy, amount: Money(whole: $1))
        }
        let waiting = OrderRequest(
            symbol: .benchmark, side: .buy, shares: Shares(whole: 2), type: .limit,
            limit: Price(whole: 50), timeInForce: .gtc)
        for request in purchases + [waiting] { _ = try await place(request, in: id) }
    }
}
