import Brokerage
import Foundation
import MarketData
import Storage
import Trading

/// The brokerage itself, shared by all users: a store of accounts and the markets they trade in.
///
///     let engine = Engine(database: database, markets: markets, clock: SystemClock())
///     Task { await engine.run() }
///     let accounts = try await engine.broker(for: .owner).accounts()
package final class Engine: Sendable {
    /// Fetches at most so many bytes. Its errors' descriptions are fit to show.
    package typealias Download = @Sendable (WebLink, _ maximumBytes: Int) async throws -> Data

    let accounts: AccountCache
    let markets: Markets
    let clearing: Clearing
    let pasts: RecentPasts
    let clock: any WallClock
    let download: Download?
    let hashtag: String?

    package init(
        database: any Database, markets: Markets, clock: any WallClock, download: Download? = nil,
        hashtag: String? = nil
    ) {
        accounts = AccountCache(store: AccountStore(database))
        clearing = Clearing(accounts: accounts, markets: markets, clock: clock)
        pasts = RecentPasts(clock: clock)
        self.markets = markets
        self.clock = clock
        self.download = download
        self.hashtag = hashtag
    }

    package func broker(for customer: Customer) -> LocalBroker {
        LocalBroker(engine: self, customer: customer)
    }

    /// Works waiting orders and moves event streams on, each second until the task is cancelled.
    package func run() async {
        async let following: Void = followOtherServers()
        repeat {
            accounts.watchers.wakeAll()
            // A database that cannot be read now is tried again next time, and no price is missed.
            for id in (try? await accounts.store.workingAccounts()) ?? [] {
                await clearing.startSettling(id)
            }
        } while (try? await clock.sleep(untilMillisecond: 0)) != nil
        await following
    }

    /// Simulated prices change on the second, so this looks halfway between, when cores are free.
    /// Other processes keep the system's time, whatever this engine's clock says.
    private func followOtherServers() async {
        while (try? await SystemClock().sleep(untilMillisecond: 500)) != nil {
            try? await accounts.noticeOutsideChanges()
        }
    }
}

extension WallClock {
    /// Waits for the next time that a second is so far gone.
    fileprivate func sleep(untilMillisecond millisecond: Int) async throws {
        let past = (now.milliseconds - millisecond).floorDivided(by: 1000).remainder
        try await sleep(for: .milliseconds(1000 - past))
    }
}
