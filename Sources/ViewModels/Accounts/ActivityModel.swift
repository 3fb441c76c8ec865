import Brokerage
import Observation
import Presentation

/// Everything that has happened in the account, a page at a time.
@MainActor @Observable
public final class ActivityModel {
    public let list = Loader<ActivityList>()
    /// How fetching the next page stands.
    public let earlier = Submission()

    private let desk: Desk
    @ObservationIgnored private var shown: Pair<Desk.Era, String>?

    init(desk: Desk) { self.desk = desk }

    /// Keeps the list loaded while it is shown, until the task is cancelled. Coming back from a
    /// receipt keeps the pages that were loaded, unless the account has changed.
    public func run() async {
        await whenever {
            Pair(desk.era, ActivityList.revision(of: desk.account))
        } do: { [self] version in
            guard version != shown || list.state.value == nil else { return }
            await list.load { [desk] in
                ActivityList(try await desk.broker.activity(in: desk.id, ActivityQuery()))
            }
            if !Task.isCancelled { shown = version }
        }
    }

    public func loadEarlier() async {
        guard let query = list.state.value?.nextQuery else { return }
        await earlier.send {
            let page = try await desk.broker.activity(in: desk.id, query)
            list.update { if $0.nextQuery == query { $0.append(page) } }
        }
    }
}
