import Observation
import Presentation

/// The models of every screen for one account. Switching accounts makes a new one, so nothing from
/// one market can stay on a screen of another.
@MainActor @Observable
public final class Workspace: Identifiable {
    public let home: HomeModel
    public let markets: MarketsModel
    public let search: SearchModel
    public let portfolio: PortfolioModel
    public let accounts: AccountsModel
    public let activity: ActivityModel
    public let export: ExportModel
    public let replay: ReplayModel

    let desk: Desk
    private let switcher: AccountSwitcher
    private let following: Task<Void, Never>

    init(desk: Desk, settings: any SettingsStore, switcher: AccountSwitcher) {
        self.desk = desk
        self.switcher = switcher
        home = HomeModel(desk: desk, store: settings, switcher: switcher)
        markets = MarketsModel(desk: desk)
        search = SearchModel(desk: desk)
        portfolio = PortfolioModel(desk: desk)
        accounts = AccountsModel(desk: desk, switcher: switcher)
        activity = ActivityModel(desk: desk)
        export = ExportModel(desk: desk)
        replay = ReplayModel(desk: desk)
        following = Task { await desk.run() }
    }

    deinit { following.cancel() }

    /// The account's market, for every screen to name.
    public var badge: MarketBadge { MarketBadge(desk.account) }

    /// Why what is shown is not current, for a banner over every screen.
    public var outage: Outage? { desk.outage.map { Outage($0, asOf: desk.lastHeard) } }

    /// For the banner's Retry button. The stream tries again by itself as well.
    public func reconnect() async {
        do { try await desk.refresh() } catch { desk.notices.toast(error) }
    }

    /// A new model for a stock's screen. It fetches nothing until it is run.
    public func stock(_ route: StockRoute) -> StockModel { StockModel(route, desk: desk) }

    /// New models for sheets. When either succeeds, the app moves to the new account's workspace.
    public func newAccount() -> NewAccountModel { NewAccountModel(desk: desk, switcher: switcher) }
    public func newImport() -> ImportModel { ImportModel(desk: desk, switcher: switcher) }

    func setActive(_ isActive: Bool) {
        desk.isActive = isActive
        if !isActive { replay.pause() }
    }

    /// A view may hold on to its models for a while after they have been replaced.
    func close() {
        replay.pause()
        following.cancel()
    }
}
