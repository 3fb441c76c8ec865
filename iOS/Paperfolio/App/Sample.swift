import DeviceApp
import SwiftUI
import ViewModels

/// For previews: shows a screen of a simulated account, with the real engine behind it.
struct Sample<Content: View>: View {
    @ViewBuilder let content: (Workspace) -> Content

    @State private var app = AppModel.sample()

    var body: some View {
        ZStack {
            if let workspace = app.workspace {
                content(workspace).environment(workspace).id(workspace.id)
            }
        }
        .showsNotices()
        .environment(app)
        .task { await app.start() }
    }
}
