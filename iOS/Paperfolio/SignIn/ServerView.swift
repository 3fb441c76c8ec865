import Presentation
import SwiftUI
import ViewModels

/// Says where the accounts are kept, and leads to the other place.
struct ServerSection: View {
    @Environment(AppModel.self) private var app
    @State private var choosing: ServerModel?

    var body: some View {
        Section(ServerModel.sectionTitle) {
            IconCaption(
                app.serverAddress ?? ServerModel.deviceTitle, detail: nil,
                icon: app.serverAddress == nil ? "iphone" : "server.rack")
            Button(ServerModel.title) { choosing = app.chooseServer() }
                .sheet(item: $choosing) { ServerView(model: $0) }
            if app.serverAddress != nil {
                TaskButton(ServerModel.useDeviceTitle, action: app.useThisDevice)
            }
        }
    }
}

private struct ServerView: View {
    @Bindable var model: ServerModel

    @Environment(\.dismiss) private var dismiss

    var body: some View {
        SheetFrame(title: ServerModel.title) {
            Form {
                Section {
                    TextField(ServerModel.addressTitle, text: $model.address)
                        .keyboardType(.URL)
                        .textContentType(.URL)
                        .verbatimInput()
                        .submitLabel(.go)
                        .onSubmit { Task { await model.connect() } }
                    RefusalView(submission: model.submission)
                    TaskButton(
                        ServerModel.action, isBusy: model.submission.isSending,
                        action: model.connect)
                } footer: {
                    Text(ServerModel.footnote)
                }
            }
        }
        .onChange(of: model.submission.isDone) { dismiss() }
    }
}

#Preview {
    Sample { _ in List { ServerSection() } }
}
