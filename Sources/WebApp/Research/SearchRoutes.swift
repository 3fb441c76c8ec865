import Brokerage
import HTTPServing
import MarketData
import Presentation

extension Pages {
    var searchRoutes: [Route] {
        [
            livePage(AppTab.search.path) { visit in
                let form = try SearchForm(query: visit.query)
                // A stream sends only the badge, which is not worth a search.
                let answer =
                    visit.request.wantsStream ? .success(nil) : await visit.results(of: form)
                return LivePage {
                    SearchPage(form: form, answer: answer, account: $0.account).page
                }
            },
            fragment(SearchPage.resultsPath) { visit in
                let form = try SearchForm(query: visit.query)
                let results = try await visit.results(of: form).get()
                return HTML {
                    if let results { SearchResultsView(results: results) }
                    Template { ExchangeOptions(form: form, results: results) }
                }
            },
            route(.get, QuoteFormView.path) { visit in
                guard let typed = QuoteRequest(visit.query[QuoteFormView.field] ?? "") else {
                    throw BrokerError(.invalidRequest, QuoteForm.blankMessage)
                }
                let symbol = try await visit.broker.symbol(for: typed, in: visit.account.id)
                return try Outcome.go(to: StockSegment.current.path(for: symbol))
                    .response(to: visit.request, from: self)
            },
        ]
    }
}

extension Visit {
    /// Nil for a form with no text.
    fileprivate func results(of form: SearchForm) async -> Result<SearchResults?, BrokerError> {
        guard let query = form.query else { return .success(nil) }
        do {
            return .success(
                SearchResults(try await broker.search(query, in: account.id), for: query))
        } catch {
            return .failure(error)
        }
    }
}

extension SearchForm {
    fileprivate init(query: Parameters) throws(HTTPError) {
        self.init(
            text: query["q"] ?? "", scope: try query.choice("type") ?? .all,
            exchange: query["exchange"] ?? "")
    }

    var address: String {
        let query: Parameters = ["q": text, "type": scope.rawValue, "exchange": exchange]
        return AppTab.search.path + "?" + query.urlEncoded
    }
}
