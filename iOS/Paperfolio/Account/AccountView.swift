import Presentation
import SwiftUI
import ViewModels

struct AccountView: View {
    @Bindable var model: AccountsModel

    @Environment(AppModel.self) private var app
    @Environment(Workspace.self) private var workspace
    @State private var opening: NewAccountModel?
    @State private var isRenaming = false
    @State private var isDeleting = false

    var body: some View {
        NavigationStack {
            List {
                LoadableView(state: model.state, retry: model.load) { screen in
                    current(screen)
                    accounts(screen)
                    changes(screen)
                }
                if let access = app.access {
                    Section {
                        NavigationLink {
                            SecurityView(model: access)
                        } label: {
                            IconCaption(SignInWording.security, detail: nil, icon: "lock")
                        }
                    }
                }
                ServerSection()
            }
            .navigationTitle(AccountScreen.title)
            .task { await model.load() }
        }
        .sheet(item: $opening) { NewAccountView(model: $0) }
        .alert(AccountScreen.renameTitle, isPresented: $isRenaming) {
            TextField(NewAccountForm.nameTitle, text: $model.name)
            Button(AccountDeletion.cancel, role: .cancel) {}
            Button(AccountScreen.renameAction) { Task { await model.rename() } }
        }
    }

    private func current(_ screen: AccountScreen) -> some View {
        Section {
            FactRows(facts: screen.facts)
            NavigationLink {
                ActivityView(model: workspace.activity)
            } label: {
                IconCaption(ActivityList.title, detail: ActivityList.summary, icon: "list.bullet")
            }
        } header: {
            SplitRow {
                Heading(screen.current.name)
            } trailing: {
                BadgeView(badge: workspace.badge)
            }
        }
    }

    private func accounts(_ screen: AccountScreen) -> some View {
        Section {
            ForEach(screen.rows) { row in
                ChoiceRow(isChosen: row.isCurrent) {
                    model.choose(row)
                } content: {
                    SplitRow {
                        IconCaption(row.name, detail: row.detail, icon: row.market.symbolName)
                    } trailing: {
                        Text(row.netWorth).monospacedDigit().foregroundStyle(.secondary)
                    }
                }
            }
            Button(NewAccountForm.title, systemImage: "plus") { opening = workspace.newAccount() }
        } header: {
            Heading(AccountScreen.listTitle)
        } footer: {
            Text(AccountScreen.footnote)
        }
    }

    private func changes(_ screen: AccountScreen) -> some View {
        Section {
            Button(AccountScreen.renameTitle) {
                model.name = screen.current.name
                isRenaming = true
            }
            Button(AccountDeletion.action, role: .destructive) { isDeleting = true }
                .confirmationDialog(
                    screen.deletion.title, isPresented: $isDeleting, titleVisibility: .visible
                ) {
                    Button(AccountDeletion.action, role: .destructive) {
                        Task { await model.delete() }
                    }
                } message: {
                    Text(screen.deletion.message)
                }
        }
    }
}

#Preview {
    Sample { AccountView(model: $0.accounts) }
}
