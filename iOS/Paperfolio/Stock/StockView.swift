import Presentation
import SwiftUI
import ViewModels

struct StockView: View {
    @State private var model: StockModel

    init(_ model: StockModel) { self.model = model }

    var body: some View {
        ScrollView {
            VStack(alignment: .leading, spacing: 20) {
                LoadableView(state: model.state, retry: model.refresh) { StockHeader(screen: $0) }
                if model.hasSegments { segments }
            }
            .padding()
            .frame(maxWidth: 820)
            .frame(maxWidth: .infinity)
        }
        .scrollDismissesKeyboard(.interactively)
        .background(Color.page)
        .navigationTitle(model.title)
        .navigationBarTitleDisplayMode(.inline)
        .toolbar {
            ToolbarItemGroup(placement: .topBarTrailing) {
                RefreshButton(action: model.refresh)
                FavoriteButton(model: model)
            }
        }
        .task { await model.run() }
        .sheet(item: $model.trade) { TradeView(model: $0) }
        .sheet(item: $model.order) { OrderView(model: $0) }
    }

    @ViewBuilder private var segments: some View {
        Picker(StockScreen.segmentsTitle, selection: $model.segment) {
            ForEach(StockSegment.allCases) { Text($0.title).tag($0) }
        }
        .pickerStyle(.segmented)

        switch model.segment {
        case .overview: OverviewSegment(model: model)
        case .current: CurrentSegment(model: model)
        case .historical: Card { StockChartView(model: model.historicalChart) }
        case .news: Card { LoadableView(model.news) { AllNewsView(news: $0) } }
        }
    }
}

private struct FavoriteButton: View {
    let model: StockModel

    var body: some View {
        let screen = model.state.value
        let isFavorite = screen?.isFavorite == true
        Button(StockScreen.favoriteLabel, systemImage: isFavorite ? "star.fill" : "star") {
            model.toggleFavorite()
        }
        .disabled(screen == nil)
        .accessibilityAddTraits(isFavorite ? .isSelected : [])
    }
}

extension View {
    /// Navigates to a stock's screen while there is a route to one.
    func opensStock(_ route: Binding<StockRoute?>) -> some View {
        modifier(StockDestination(route: route))
    }
}

private struct StockDestination: ViewModifier {
    @Binding var route: StockRoute?

    @Environment(Workspace.self) private var workspace

    func body(content: Content) -> some View {
        content.navigationDestination(item: $route) { [workspace] route in
            StockView(workspace.stock(route)).id(route)
        }
    }
}

#Preview {
    Sample { workspace in
        NavigationStack { StockView(workspace.stock(StockRoute("AAPL"))) }
    }
}
