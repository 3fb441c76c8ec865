import Brokerage
import MarketData
import Observation
import Presentation

/// A stock's screen. Its table, each chart, its description and its news load and fail apart.
@MainActor @Observable
package final class StockModel {
    package var segment: StockSegment
    package var isAboutExpanded = false
    /// The trade sheet, while it is up.
    package var trade: TradeModel?
    /// The open order whose receipt is shown.
    package var order: OrderModel?

    /// Each is run by its own view, so only the one in sight is fetched.
    package let overviewChart: ChartModel
    package let currentChart: ChartModel
    package let historicalChart: ChartModel
    package let news = Loader<NewsList>()

    package let title: String

    private let symbol: Symbol
    private let isSymbol: Bool
    private let desk: Desk
    private let profile = Loader<Profile>()

    init(_ route: StockRoute, desk: Desk) {
        let known = Symbol(route.symbol)
        (symbol, isSymbol) = (known ?? .benchmark, known != nil)
        self.desk = desk
        title = known?.description ?? route.symbol
        segment = route.segment
        overviewChart = ChartModel(.overview, of: symbol, desk: desk)
        currentChart = ChartModel(.current, of: symbol, desk: desk)
        historicalChart = ChartModel(.historical, of: symbol, desk: desk)
    }

    /// The header and the Overview's figures. They stand without a price wherever the account knows
    /// the stock, or the market has said why there is none.
    package var state: Loadable<StockScreen> {
        let snapshot = desk.snapshot
        do {
            guard isSymbol else { throw BrokerError.unknownSymbol(title) }
            try snapshot.requireKnown(symbol)
        } catch {
            return .failed(Wording.message(for: error))
        }
        let screen = StockScreen(symbol, profile: profile.state.value, in: snapshot)
        if screen.price != nil || snapshot.failure(of: symbol) != nil { return .loaded(screen) }
        return desk.outage.map { .failed($0.detail) } ?? .loading
    }

    /// The Current segment's table.
    package var table: Loadable<QuoteTable> {
        let snapshot = desk.snapshot
        if let quote = snapshot.quotes[symbol] {
            return .loaded(QuoteTable(quote, isOpen: snapshot.account.status.isOpen))
        }
        return (snapshot.failure(of: symbol)?.error ?? desk.outage).map { .failed($0.detail) }
            ?? .loading
    }

    /// The company's description, which is nil if it has none.
    package var about: Loadable<String?> { profile.state.map { _ in state.value?.about } }

    package var canTrade: Bool {
        desk.canTrade && state.value.map { $0.holding.obstacle == nil } == true
    }

    /// Keeps the screen current while it is shown, until the task is cancelled.
    package func run() async {
        guard isSymbol else { return }
        await together(
            { [desk, symbol] in await desk.watch { [symbol] } },
            { [self] in
                await whenever {
                    desk.era
                } do: { _ in
                    await self.load()
                }
            })
    }

    /// For a pull, and for the Retry of the header, the table or the description.
    package func refresh() async {
        guard isSymbol else { return }
        await together(
            { [desk, symbol] in
                do { try await desk.refresh([symbol]) } catch { desk.notices.toast(error) }
            }, { await self.load() })
    }

    package func toggleFavorite() {
        guard let screen = state.value else { return }
        desk.notices.toast(StockScreen.toast(making: title, favorite: !screen.isFavorite))
        desk.setFavorite(symbol, !screen.isFavorite)
    }

    package func openTrade() {
        if canTrade { trade = TradeModel(symbol, desk: desk) }
    }

    package func open(_ row: OrderRow) { order = OrderModel(row, desk: desk) }
    package func cancel(_ row: OrderRow) async { await OrderModel(row, desk: desk).cancel() }

    private func load() async {
        await together(
            { [desk, symbol, profile] in
                await profile.load { try await desk.broker.profile(of: symbol, in: desk.id) }
            },
            { [desk, symbol, news] in
                await news.load {
                    let articles = try await desk.broker.news(about: symbol, in: desk.id)
                    return NewsList(articles, about: symbol, now: desk.snapshot.now)
                }
            })
    }
}
