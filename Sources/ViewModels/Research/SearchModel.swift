import Observation
import Presentation

/// The Search tab: a search with filters, and the quote form.
@MainActor @Observable
public final class SearchModel {
    /// Changing a filter repeats the search that is shown. Clearing the text removes it.
    public var form = SearchForm() {
        didSet {
            if form.query == nil {
                hasSearched = false
            } else if hasSearched,
                (form.scope, form.exchange) != (oldValue.scope, oldValue.exchange)
            {
                Task { await search() }
            }
        }
    }

    /// The quote form's field.
    public let quoteField: SuggestionsModel
    public private(set) var isGettingQuote = false
    public var opened: StockRoute?

    private let desk: Desk
    private let loader = Loader<SearchResults>()
    private var hasSearched = false

    init(desk: Desk) {
        self.desk = desk
        quoteField = SuggestionsModel(desk: desk)
    }

    /// Nil before the first search.
    public var results: Loadable<SearchResults>? { hasSearched ? loader.state : nil }
    public var exchanges: [String] { form.exchanges(with: results?.value) }

    public func search() async {
        guard let query = form.query else { return }
        hasSearched = true
        loader.reset()
        await loader.load { [desk] in
            SearchResults(try await desk.broker.search(query, in: desk.id), for: query)
        }
    }

    public func choose(_ suggestion: Suggestion) {
        quoteField.text = suggestion.fieldText
        quoteField.hide()
    }

    public func clearQuote() { quoteField.text = "" }

    public func getQuote() async {
        guard !isGettingQuote else { return }
        guard let request = QuoteRequest(quoteField.text) else {
            return desk.notices.toast(QuoteForm.blankMessage)
        }
        quoteField.hide()
        isGettingQuote = true
        defer { isGettingQuote = false }
        do {
            let symbol = try await desk.broker.symbol(for: request, in: desk.id)
            opened = StockRoute(symbol.description, segment: .current)
        } catch  where error.code == .unknownSymbol {
            desk.notices.alert(QuoteForm.failureTitle, error)
        } catch {
            desk.notices.alert(QuoteForm.failureTitle, error) { [weak self] in
                await self?.getQuote()
            }
        }
    }
}
