import Brokerage
import Observation
import Presentation

/// The Markets tab.
@MainActor @Observable
public final class MarketsModel {
    public var kind = MoversList.Kind.active {
        didSet { if kind != oldValue { loader.reset() } }
    }

    public var opened: StockRoute?

    private let desk: Desk
    private let loader = Loader<MoversList>()

    init(desk: Desk) { self.desk = desk }

    public var state: Loadable<MoversList> { loader.state }

    /// Keeps the screen loaded while it is shown, until the task is cancelled.
    public func run() async {
        await whenever {
            Pair(kind, desk.era)
        } do: { [self] _ in
            await refresh()
        }
    }

    /// A failure pops up an alert, and leaves standing the list that is shown with its own time.
    public func refresh() async {
        let (kind, shown) = (kind, state.value)
        await loader.load { [desk, weak self] in
            do {
                let movers = try await desk.broker.movers(kind.list, in: desk.id)
                return MoversList(movers, kind: kind, fetched: desk.clock.now)
            } catch {
                desk.notices.alert(MoversList.failureTitle, error) { await self?.refresh() }
                guard let shown else { throw error }
                return shown
            }
        }
    }
}
