import Presentation
import SwiftUI
import ViewModels

struct MarketsView: View {
    @Bindable var model: MarketsModel

    @Environment(Workspace.self) private var workspace

    var body: some View {
        NavigationStack {
            List {
                Picker(MoversList.choiceTitle, selection: $model.kind) {
                    ForEach(MoversList.Kind.allCases) { Text($0.title).tag($0) }
                }
                .pickerStyle(.segmented)
                .listRowInsets(EdgeInsets())
                .listRowBackground(Color.clear)
                LoadableView(state: model.state, retry: model.refresh) { movers($0) }
            }
            .listSectionSpacing(.compact)
            .navigationTitle(AppTab.markets.title)
            .toolbar {
                ToolbarItem(placement: .topBarTrailing) { RefreshButton(action: model.refresh) }
            }
            .refreshable { await model.refresh() }
            .opensStock($model.opened)
            .task { await model.run() }
        }
    }

    private func movers(_ list: MoversList) -> some View {
        Section {
            ForEach(list.rows) { mover($0) }
            if list.rows.isEmpty { refreshing(Text(list.emptyMessage).foregroundStyle(.secondary)) }
        } header: {
            refreshing(
                SplitRow {
                    Footnote(list.fetched).textCase(nil)
                } trailing: {
                    BadgeView(badge: workspace.badge)
                })
        } footer: {
            refreshing(Text(list.footnote))
        }
    }

    /// Not a button, which would open the stock on the first tap of two.
    private func mover(_ row: MoversList.Row) -> some View {
        let route = StockRoute(row.symbol)
        let tint: Color = row.change.trend.color.opacity(0.1)
        return refreshing(MoverRow(row: row))
            .onTapGesture { model.opened = route }
            .focusable()
            .onKeyPress(keys: [.return, .space], phases: .down) { _ in
                model.opened = route
                return .handled
            }
            .accessibilityElement(children: .combine)
            .accessibilityAddTraits(.isButton)
            .accessibilityAction { model.opened = route }
            .listRowBackground(Color.card.overlay { tint })
    }

    /// A double tap on `content` fetches again.
    private func refreshing(_ content: some View) -> some View {
        content
            .frame(maxWidth: .infinity, alignment: .leading)
            .contentShape(Rectangle())
            .onTapGesture(count: 2) { Task { await model.refresh() } }
    }
}

private struct MoverRow: View {
    let row: MoversList.Row

    var body: some View {
        SplitRow {
            Text(row.name).font(.headline)
            Footnote(row.detail)
            WarningView(text: row.age)
        } trailing: {
            PriceLabelView(row.price)
            ChangePill(change: row.change)
        }
    }
}

#Preview {
    Sample { MarketsView(model: $0.markets) }
}
