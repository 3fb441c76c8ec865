import Brokerage
import Foundation
import MarketData
import Observation
import Presentation
import Trading

/// The Stocks tab.
@MainActor @Observable
public final class HomeModel {
    public let search: SuggestionsModel
    public var opened: StockRoute?
    /// The open order whose receipt is shown.
    public var order: OrderModel?
    public private(set) var isOpeningRealPrices = false

    public var sort: FavoriteSort {
        didSet { store.settings.favoriteSort = sort }
    }

    /// While it is off, prices move only at ``refresh()``, or when the account itself changes.
    public var autoRefresh: Bool {
        didSet {
            store.settings.autoRefresh = autoRefresh
            if fetched != nil { fetched = desk.snapshot }
        }
    }

    private let desk: Desk
    private let store: any SettingsStore
    private let switcher: AccountSwitcher
    /// As it stood at the last refresh.
    private var fetched: Snapshot?
    private var markets: [Market] = []
    private var lines: [Symbol: Sparkline] = [:]
    @ObservationIgnored private var linesDate: Day?

    init(desk: Desk, store: any SettingsStore, switcher: AccountSwitcher) {
        self.desk = desk
        self.store = store
        self.switcher = switcher
        search = SuggestionsModel(desk: desk)
        sort = store.settings.favoriteSort
        autoRefresh = store.settings.autoRefresh
    }

    /// Nil while the first prices are being fetched. After that there is always something to show.
    public var screen: HomeScreen? {
        guard fetched != nil || desk.outage != nil else { return nil }
        return HomeScreen(held ?? desk.snapshot, sort: sort, markets: markets)
    }

    public func sparkline(for row: StockRow) -> Sparkline? {
        Symbol(row.symbol).flatMap { lines[$0] }
    }

    /// Keeps the screen current while it is shown, until the task is cancelled.
    public func run() async {
        await together(
            { [self] in await desk.watch { autoRefresh ? symbols : [] } },
            { await self.followAccount() },
            { await self.followRows() })
    }

    public func refresh() async {
        do { try await fetch() } catch { desk.notices.toast(error) }
    }

    public func useRealPrices() async {
        guard !isOpeningRealPrices else { return }
        isOpeningRealPrices = true
        defer { isOpeningRealPrices = false }
        do {
            switcher.show(try await desk.broker.liveAccount(comingFrom: desk.id))
        } catch {
            desk.notices.toast(error)
        }
    }

    public func open(_ suggestion: Suggestion) { opened = StockRoute(suggestion.symbol) }
    public func open(_ row: OrderRow) { order = OrderModel(row, desk: desk) }
    public func cancel(_ row: OrderRow) async { await OrderModel(row, desk: desk).cancel() }

    // MARK: Editing

    public func deleteFavorites(at offsets: IndexSet) {
        for (offset, symbol) in shown(\.favorites).enumerated() where offsets.contains(offset) {
            desk.setFavorite(symbol, false)
        }
    }

    /// The order that results becomes the user's own, so any sort is turned off.
    public func moveFavorites(from offsets: IndexSet, to destination: Int) {
        let order = shown(\.favorites).moving(offsets, to: destination)
        sort = FavoriteSort()
        desk.edit {
            $0.favorites = $0.favorites.arranged(as: order, by: \.self)
        } save: { [desk] () throws(BrokerError) in
            try await desk.broker.arrangeFavorites(as: order, in: desk.id)
        }
    }

    public func movePositions(from offsets: IndexSet, to destination: Int) {
        let order = shown(\.positions).moving(offsets, to: destination)
        desk.edit {
            $0.positions = $0.positions.arranged(as: order, by: \.symbol)
        } save: { [desk] () throws(BrokerError) in
            try await desk.broker.setPositionOrder(order, in: desk.id)
        }
    }

    /// Moves a row down its list, or up for a negative number. It goes no further than the ends.
    public func moveFavorite(_ row: StockRow, by places: Int) {
        move(row, by: places, in: \.favorites, with: moveFavorites)
    }

    public func movePosition(_ row: StockRow, by places: Int) {
        move(row, by: places, in: \.positions, with: movePositions)
    }

    private func move(
        _ row: StockRow, by places: Int, in list: KeyPath<HomeScreen, [StockRow]>,
        with drop: (IndexSet, Int) -> Void
    ) {
        guard let rows = screen?[keyPath: list],
            let index = rows.firstIndex(where: { $0.id == row.id })
        else { return }
        let target = index + min(max(places, -index), rows.count - 1 - index)
        // A row is dropped before its destination, which counts the row's own old place.
        if target != index { drop([index], target > index ? target + 1 : target) }
    }

    private func shown(_ rows: KeyPath<HomeScreen, [StockRow]>) -> [Symbol] {
        screen?[keyPath: rows].compactMap { Symbol($0.symbol) } ?? []
    }

    // MARK: Loading

    private var symbols: [Symbol] { HomeScreen.symbols(in: desk.account) }

    /// What is shown in place of the latest prices while AutoRefresh is off.
    private var held: Snapshot? {
        guard !autoRefresh, fetched?.account.differsBeyondPrices(from: desk.account) == false else {
            return nil
        }
        return fetched
    }

    private func fetch() async throws(BrokerError) {
        defer { if !Task.isCancelled { fetched = desk.snapshot } }
        try await desk.refresh(symbols)
    }

    /// A failure here is not toasted, as the outage banner already tells of it.
    private func followAccount() async {
        await whenever {
            Pair(desk.era, autoRefresh ? nil : desk.revision)
        } do: { [self] _ in
            if held == nil { try? await fetch() }
            if let choices = await desk.choices() { markets = choices.markets }
        }
    }

    private func followRows() async {
        await whenever {
            Pair(desk.era, Set(desk.account.positions.map(\.symbol) + symbols))
        } do: { [self] _ in
            let account = desk.account
            let rows = (account.positions.map(\.symbol) + account.favorites).uniqued()
                .prefix(Sparkline.mostAtOnce)
            let kept = linesDate == account.date ? lines : [:]
            let new = await desk.broker.sparklines(
                for: rows.filter { kept[$0] == nil }, in: account)
            guard !Task.isCancelled else { return }
            (lines, linesDate) = (kept.merging(new) { $1 }, account.date)
        }
    }
}

extension Array {
    /// As a list reports a drag: `destination` is a place in the array as it was.
    fileprivate func moving(_ offsets: IndexSet, to destination: Int) -> [Element] {
        let (moved, rest) = (
            indices.filter(offsets.contains), indices.filter { !offsets.contains($0) }
        )
        return (rest.filter { $0 < destination } + moved + rest.filter { $0 >= destination })
            .map { self[$0] }
    }

    /// Those that `order` does not name come last.
    fileprivate func arranged(as order: [Symbol], by symbol: (Element) -> Symbol) -> [Element] {
        let places = Dictionary(zip(order, 0...)) { first, _ in first }
        return sorted { places[symbol($0), default: .max] < places[symbol($1), default: .max] }
    }
}
