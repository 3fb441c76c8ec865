import Presentation
import SwiftUI
import ViewModels

struct PortfolioView: View {
    @Bindable var model: PortfolioModel

    @Environment(Workspace.self) private var workspace
    @State private var importing: ImportModel?

    var body: some View {
        NavigationStack {
            list(model.screen)
                .navigationTitle(model.title)
                .onScrollGeometryChange(for: Bool.self) { scroll in
                    scroll.contentOffset.y + scroll.contentInsets.top > 24
                } action: { _, isScrolled in
                    model.isScrolled = isScrolled
                }
                .toolbar {
                    ToolbarItem(placement: .topBarLeading) {
                        NavigationLink(HoldingsChart.title) {
                            HoldingsChartView(model: model, badge: workspace.badge)
                        }
                    }
                    ToolbarItemGroup(placement: .topBarTrailing) {
                        RefreshButton(action: model.refresh)
                        sortMenu
                    }
                }
                .refreshable { await model.refresh() }
                .opensStock($model.opened)
                .task { await model.load() }
                .task { await model.performance.run() }
        }
        .sheet(item: $importing) { ImportView(model: $0) }
        .shareSheet(item: Bindable(workspace.export).file, content: { $0.url })
    }

    private var sortMenu: some View {
        Menu(PortfolioSort.menuTitle) {
            Picker(PortfolioSort.menuTitle, selection: $model.sort) {
                ForEach(PortfolioSort.allCases) { Text($0.title).tag($0) }
            }
        }
    }

    private func list(_ screen: PortfolioScreen) -> some View {
        List {
            totals(screen)
            holdings(screen)
            if screen.showsPerformance { PerformanceSection(model: model.performance) }
            if !screen.gains.isEmpty { Section { FactRows(facts: screen.gains) } }
            transfers(workspace.export)
        }
    }

    private func totals(_ screen: PortfolioScreen) -> some View {
        Section {
            VStack(alignment: .leading, spacing: 4) {
                SplitRow {
                    Text(PortfolioScreen.totalTitle).font(.subheadline).foregroundStyle(.secondary)
                } trailing: {
                    BadgeView(badge: workspace.badge)
                }
                PriceLabelView(screen.total, style: .headline)
                Footnote(screen.count)
            }
            .accessibilityElement(children: .combine)
            FactRows(facts: screen.balances)
            if screen.statementSource != nil {
                TaskButton(
                    PortfolioScreen.refreshTitle, systemImage: "arrow.clockwise",
                    action: model.refresh)
            }
        } footer: {
            Footnote(screen.statementSource)
        }
    }

    private func holdings(_ screen: PortfolioScreen) -> some View {
        Section {
            ForEach(screen.rows) { row in
                RowButton {
                    model.opened = StockRoute(row.symbol)
                } content: {
                    HoldingRowView(row: row)
                }
            }
            if screen.rows.isEmpty {
                ContentUnavailableView(
                    PortfolioScreen.emptyMessage, systemImage: AppTab.portfolio.symbolName,
                    description: Text(screen.emptyHint))
            }
        } header: {
            Heading(PortfolioScreen.listTitle)
        } footer: {
            Footnote(screen.footnote)
        }
    }

    private func transfers(_ export: ExportModel) -> some View {
        Section {
            RowButton {
                importing = workspace.newImport()
            } content: {
                IconCaption(
                    ImportForm.title, detail: ImportForm.summary, icon: "square.and.arrow.down")
            }
            ForEach(ExportChoice.allCases) { choice in
                RowButton {
                    Task { await export.export(choice) }
                } content: {
                    HStack {
                        IconCaption(
                            choice.title, detail: choice.summary, icon: "square.and.arrow.up")
                        if export.preparing == choice { ProgressView() }
                    }
                }
            }
        } header: {
            Heading(ExportChoice.sectionTitle)
        }
    }
}

struct HoldingRowView: View {
    let row: HoldingRow

    var body: some View {
        VStack(alignment: .leading, spacing: 4) {
            SplitRow {
                Text(row.symbol).font(.headline)
                Footnote(row.name)
            } trailing: {
                Text(row.value).font(.headline).monospacedDigit()
                if let gain = row.gain { TrendText(gain).font(.footnote) }
            }
            HStack(alignment: .firstTextBaseline, spacing: 4) {
                Footnote(row.shares).monospacedDigit()
                if let price = row.price {
                    Footnote("×")
                    PriceLabelView(price, style: .footnote)
                }
            }
            Footnote(row.priceTime).monospacedDigit()
            WarningView(text: row.staleness)
        }
        .accessibilityElement(children: .combine)
    }
}

#Preview {
    Sample { PortfolioView(model: $0.portfolio) }
}
