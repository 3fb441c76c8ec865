import Brokerage
import HTTPServing
import MarketData
import Presentation

/// The home screen and a stock's screen, which a wide window shows side by side.
///
/// A phone is sent only the one that it asked for. The other's place is always in the page, so a
/// stream can fill it when the window turns out to be wide.
struct StocksTab: Sendable {
    private let isHome: Bool
    private let list: HomePane?
    private let stock: StockPane?

    /// - Parameter symbol: Nil for the home screen, which then features its first stock.
    init(_ visit: Visit, showing symbol: Symbol?) async throws {
        let isWide = Preferences(visit.request).isWide
        let first = visit.account.positions.first?.symbol ?? visit.account.favorites.first
        let shown = symbol ?? (isWide ? first : nil)
        isHome = symbol == nil
        list = isHome || isWide ? try await HomePane(visit, selecting: shown) : nil
        stock = if let shown { await StockPane(visit, showing: shown) } else { nil }
    }

    var page: LivePage {
        LivePage { account in
            let listed = list == nil ? [] : HomeScreen.symbols(in: account)
            return (listed + [stock?.symbol].compactMap(\.self)).uniqued()
        } render: { snapshot in
            if let stock, !isHome { try snapshot.requireKnown(stock.symbol) }
            let (list, detail) = (list?.body(in: snapshot) ?? HTML(), detail(in: snapshot))
            let title = isHome ? nil : stock?.symbol.description
            return Page(title ?? HomeScreen.title, tab: .stocks, class: "split") {
                if isHome { list } else { companion(list) }
                if isHome { companion(detail) } else { detail }
            }
        }
    }

    private func detail(in snapshot: Snapshot) -> HTML {
        stock?.body(in: snapshot)
            ?? Div(class: "pane vacant") {
                EmptyState(
                    icon: .stocks, title: HomeScreen.noStockTitle, detail: HomeScreen.noStockDetail)
            }
    }

    private func companion(_ pane: HTML) -> HTML {
        Div(class: "companion", .live("companion")) { pane }
    }
}
