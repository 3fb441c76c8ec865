import Brokerage
import HTTPServing
import Presentation

extension Pages {
    var marketRoutes: [Route] {
        [
            livePage(AppTab.markets.path) { visit in
                let kind = try MoversList.Kind(query: visit.query)
                return LivePage { MarketsPage(kind: kind, account: $0.account).page }
            },
            fragment(MarketsPage.listPath) { visit in
                let kind = try MoversList.Kind(query: visit.query)
                let movers = try await visit.broker.movers(kind.list, in: visit.account.id)
                return MoversView(list: MoversList(movers, kind: kind, fetched: clock.now)).body
            },
        ]
    }
}

extension MoversList.Kind {
    fileprivate init(query: Parameters) throws(HTTPError) {
        self = try query.choice("list") ?? .active
    }
}
