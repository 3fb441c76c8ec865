import Presentation
import SwiftUI
import ViewModels

/// The Stocks tab. On a wide window the list and the stock sit side by side.
struct HomeView: View {
    @Bindable var model: HomeModel

    @State private var columns = NavigationSplitViewVisibility.all

    var body: some View {
        NavigationSplitView(columnVisibility: $columns) {
            HomeList(model: model)
                .overlay { suggestions }
                .navigationTitle(HomeScreen.title)
                .searchable(
                    text: Bindable(model.search).text,
                    placement: .navigationBarDrawer(displayMode: .always),
                    prompt: HomeScreen.searchPrompt
                )
                .verbatimInput()
                .toolbar {
                    ToolbarItem(placement: .topBarLeading) { RefreshButton(action: model.refresh) }
                    ToolbarItem(placement: .topBarTrailing) { EditButton() }
                }
                .opensStock($model.opened)
                .navigationSplitViewColumnWidth(min: 320, ideal: 390)
                .task { await model.run() }
        } detail: {
            ContentUnavailableView(
                HomeScreen.noStockTitle, systemImage: AppTab.stocks.symbolName,
                description: Text(HomeScreen.noStockDetail))
        }
        .navigationSplitViewStyle(.balanced)
        .sheet(item: $model.order) { OrderView(model: $0) }
    }

    @ViewBuilder private var suggestions: some View {
        if model.search.state != nil {
            ScrollView {
                Card { SuggestionRows(model: model.search) { model.open($0) } }.padding()
            }
            .background(.regularMaterial)
            .onTapGesture { model.search.hide() }
            .accessibilityAction(.escape) { model.search.hide() }
        }
    }
}

#Preview {
    Sample { HomeView(model: $0.home) }
}
