import Presentation
import SwiftUI
import ViewModels

struct HomeList: View {
    @Bindable var model: HomeModel

    @Environment(\.editMode) private var editMode

    var body: some View {
        List {
            if let screen = model.screen {
                market(screen)
                portfolio(screen)
                orders(screen)
                favorites(screen)
                settings(screen)
            } else {
                FetchingView()
            }
        }
        .listStyle(.insetGrouped)
        .refreshable { await model.refresh() }
        .accessibilityHidden(model.search.state != nil)
    }

    private func market(_ screen: HomeScreen) -> some View {
        Section {
            SplitRow {
                Text(screen.date).font(.title3.bold())
                Footnote(screen.badge.status)
            } trailing: {
                BadgeView(badge: screen.badge)
            }
            .accessibilityElement(children: .combine)
            WarningView(text: screen.warning)
            if screen.offersRealPrices {
                TaskButton(
                    HomeScreen.useRealPrices, systemImage: MarketKind.live.symbolName,
                    isBusy: model.isOpeningRealPrices, action: model.useRealPrices)
            }
        }
    }

    private func portfolio(_ screen: HomeScreen) -> some View {
        Section {
            VStack(alignment: .leading, spacing: 4) {
                Text(HomeScreen.netWorthTitle).font(.subheadline).foregroundStyle(.secondary)
                PriceLabelView(screen.netWorth, style: .headline)
                if let gain = screen.todaysGain {
                    HStack(alignment: .firstTextBaseline) {
                        Text(HomeScreen.today).foregroundStyle(.secondary)
                        TrendText(gain)
                    }
                    .font(.subheadline)
                }
                Footnote(screen.cash)
            }
            .accessibilityElement(children: .combine)
            ForEach(screen.positions) { stock($0, move: model.movePosition) }
                .onMove { model.movePositions(from: $0, to: $1) }
            Footnote(screen.portfolioHint)
        } header: {
            Heading(HomeScreen.portfolioTitle)
        } footer: {
            Footnote(screen.portfolioFootnote)
        }
    }

    @ViewBuilder private func orders(_ screen: HomeScreen) -> some View {
        if !screen.openOrders.isEmpty {
            Section {
                ForEach(screen.openOrders) { row in
                    OrderRowView(
                        row: row, open: { model.open(row) }, cancel: { await model.cancel(row) })
                }
            } header: {
                Heading(OrderRow.listTitle)
            }
        }
    }

    private func favorites(_ screen: HomeScreen) -> some View {
        Section {
            ForEach(screen.favorites) { stock($0, move: model.moveFavorite) }
                .onMove { model.moveFavorites(from: $0, to: $1) }
                .onDelete { model.deleteFavorites(at: $0) }
            Footnote(screen.favoritesHint)
        } header: {
            SplitRow {
                Heading(HomeScreen.favoritesTitle)
            } trailing: {
                FavoriteSortMenu(sort: $model.sort)
            }
        }
    }

    private func settings(_ screen: HomeScreen) -> some View {
        Section {
            Toggle(HomeScreen.autoRefresh, isOn: $model.autoRefresh)
        } footer: {
            if let link = screen.creditLink {
                Link(screen.credit, destination: link).font(.footnote)
            } else {
                Text(screen.credit)
            }
        }
    }

    private func stock(
        _ row: StockRow, move: @escaping @MainActor (StockRow, Int) -> Void
    ) -> some View {
        HStack {
            RowButton {
                model.opened = StockRoute(row.symbol)
            } content: {
                StockRowView(row: row, sparkline: model.sparkline(for: row))
            }
            if editMode?.wrappedValue.isEditing == true {
                HStack {
                    Button(row.moveUpLabel, systemImage: "chevron.up") { move(row, -1) }
                    Button(row.moveDownLabel, systemImage: "chevron.down") { move(row, 1) }
                }
                .labelStyle(.iconOnly)
                .buttonStyle(.borderless)
            }
        }
    }
}

private struct FavoriteSortMenu: View {
    @Binding var sort: FavoriteSort

    var body: some View {
        Menu {
            Picker(FavoriteSort.title, selection: $sort.key) {
                ForEach(FavoriteSort.Key.allCases) { Text($0.title).tag($0) }
            }
            Picker(FavoriteSort.title, selection: $sort.direction) {
                ForEach(FavoriteSort.Direction.allCases) { Text($0.title).tag($0) }
            }
        } label: {
            Label(sort.buttonTitle, systemImage: "arrow.up.arrow.down")
        }
        .font(.subheadline)
        .textCase(nil)
    }
}
