import Brokerage
import Observation
import Presentation

/// The Portfolio tab.
@MainActor @Observable
public final class PortfolioModel {
    public var sort = PortfolioSort.name
    public var chartKind = HoldingsChart.Kind.shares
    /// Whether the list has left its top.
    public var isScrolled = false
    public var opened: StockRoute?
    public let performance: PerformanceModel

    private let desk: Desk

    init(desk: Desk) {
        self.desk = desk
        performance = PerformanceModel(desk: desk)
    }

    public var screen: PortfolioScreen { PortfolioScreen(desk.account, sort: sort) }
    public var title: String { screen.title(isScrolled: isScrolled) }
    public var chart: HoldingsChart { HoldingsChart(desk.account, sort: sort) }

    /// For when the tab appears.
    public func load() async { await attempt { [desk] in try await desk.refresh() } }

    /// For a pull or the button, which also read a statement's URL again.
    public func refresh() async {
        guard desk.account.statementURL != nil else { return await load() }
        await attempt { [desk] in
            try await desk.change { () throws(BrokerError) in
                try await desk.broker.refreshStatement(desk.id)
            }
        }
    }

    private func attempt(_ work: @escaping @MainActor () async throws -> Void) async {
        do {
            try await work()
        } catch {
            desk.notices.alert(PortfolioScreen.failureTitle, error) { [weak self] in
                await self?.attempt(work)
            }
        }
    }
}
