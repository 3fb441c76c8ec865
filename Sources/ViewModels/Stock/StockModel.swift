import Brokerage
import MarketData
import Observation
import Presentation

/// A stock's screen. Its table, each chart, its description and its news load and fail apart.
@MainActor @Observable
public final class StockModel {
    public var segment: StockSegment
    public var isAboutExpanded = false
    /// The trade sheet, while it is up.
    public var trade: TradeModel?
    /// The open order whose receipt is shown.
    public var order: OrderModel?

    /// Each is run by its own view, so only the one in sight is fetched.
    public let overviewChart: ChartModel
    public let currentChart: ChartModel
    public let historicalChart: ChartModel
    public let news = Loader<NewsList>()

    public let title: String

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
    public var state: Loadable<StockScreen> {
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

    /// False for a symbol that the market does not know, which has only a message.
    public var hasSegments: Bool { isSymbol && (try? desk.snapshot.requireKnown(symbol)) != nil }

    /// The Current segment's table.
    public var table: Loadable<QuoteTable> {
        let snapshot = desk.snapshot
        if let quote = snapshot.quotes[symbol] {
            return .loaded(QuoteTable(quote, isOpen: snapshot.account.status.isOpen))
        }
        return (snapshot.failure(of: symbol)?.error ?? desk.outage).map { .failed($0.detail) }
            ?? .loading
    }

    /// The company's description, which is nil if it has none.
    public var about: Loadable<String?> { profile.state.map { _ in state.value?.about } }

    public var canTrade: Bool {
        desk.canTrade && state.value.map { $0.holding.obstacle == nil } == true
    }

    /// Keeps the screen current while it is shown, until the task is cancelled.
    public func run() async {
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

    /// For the refresh button, and for the Retry of the header, the table or the description.
    public func refresh() async {
        guard isSymbol else { return }
        await together(
            { [desk, symbol] in
                do { try await desk.refresh([symbol]) } catch { desk.notices.toast(error) }
            }, { await self.load() })
    }

    public func toggleFavorite() {
        guard let screen = state.value else { return }
        desk.notices.toast(StockScreen.toast(making: title, favorite: !screen.isFavorite))
        desk.setFavorite(symbol, !screen.isFavorite)
    }

    public func openTrade() {
        if canTrade { trade = newTrade() }
    }

    public func newTrade() -> TradeModel { TradeModel(symbol, desk: desk) }

    public func open(_ row: OrderRow) { order = OrderModel(row, desk: desk) }
    public func cancel(_ row: OrderRow) async { await OrderModel(row, desk: desk).cancel() }

    private func load() async {
        await together(
            { [desk, symbol, profile] in
                await profile.load { try await desk.broker.profile(of: symbol, in: desk.id) }
            },
            { [desk, symbol, news] in
                await news.load {
                    let articles = try await desk.broker.news(about: symbol, in: desk.id)
                    let hashtag = await desk.choices()?.hashtag ?? ShareLinks.defaultHashtag
                    return NewsList(
                        articles, about: symbol, now: desk.snapshot.now, hashtag: hashtag)
                }
            })
    }
}
