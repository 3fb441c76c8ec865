import Brokerage
import Presentation

/// The Account tab.
struct AccountPage {
    private let account: Account
    private let screen: AccountScreen
    private let signIn: HTML

    /// - Parameter signIn: The section about the user, on a server where users sign in.
    init(_ account: Account, among accounts: [Account], signIn: HTML = HTML()) {
        self.account = account
        self.signIn = signIn
        screen = AccountScreen(accounts, current: account)
    }

    var page: Page {
        Page(AccountScreen.title, tab: .account) {
            Pane(AccountScreen.title, account: account) {
                current
                Div(class: "list") {
                    A(class: "row", .href("/account/activity")) {
                        Tile(icon: .receipt, hue: .grey)
                        RowTitle(title: ActivityList.title, subtitle: ActivityList.summary)
                        Icon.forward
                    }
                }
                Group(AccountScreen.listTitle, footnote: AccountScreen.footnote) { accounts }
                Div(class: "list") {
                    SheetRow(AccountScreen.renameTitle, to: account.undatedURL("/account/rename"))
                    SheetRow(
                        AccountDeletion.action, to: account.undatedURL("/account/delete"),
                        class: "destructive")
                }
                signIn
            }
        }
    }

    private var current: HTML {
        Section(class: "list", .live("current-account")) {
            Div(class: "row account-card") {
                Tile(screen.current.market)
                Div(class: "row-text") {
                    H2 { screen.current.name }
                    Span(class: "row-subtitle") { screen.current.market.summary }
                }
            }
            Dl(class: "list") { FactRows(screen.facts) }
        }
    }

    private var accounts: HTML {
        Form(class: "list", .live("accounts"), .post, .action("/account/switch"), .behavior("form"))
        {
            for row in screen.rows {
                Button(
                    class: "row account-row", .name("to"), .value(row.id),
                    .aria("pressed", "\(row.isCurrent)")
                ) {
                    Tile(row.market)
                    RowTitle(title: row.name, subtitle: row.detail)
                    Span(class: "row-figures secondary") { row.netWorth }
                    Span(class: "tick") { Icon.check }
                }
            }
            A(class: "row action", .href(account.undatedURL("/account/new")), .behavior("sheet")) {
                Span(class: "row-symbol") { Icon.plus }
                NewAccountForm.title
            }
        }
    }
}

extension Sheet {
    static func renaming(_ account: Account) -> Sheet {
        Sheet(
            AccountScreen.renameTitle, closesTo: AppTab.account.path, tab: .account, class: "brief"
        ) {
            WaitingForm(to: account.url("/account/rename")) {
                Div(class: "list") { NameField(name: account.name, takesFocus: true) }
                Button(class: "button primary") { AccountScreen.renameAction }
            }
        }
    }

    static func deleting(_ account: Account) -> Sheet {
        let (deletion, back) = (AccountDeletion(account), AppTab.account.path)
        return Sheet(deletion.title, closesTo: back, tab: .account, class: "brief") {
            P(class: "question") { deletion.message }
            WaitingForm(to: account.url("/account/delete")) {
                Div(class: "stack") {
                    Button(class: "button red") { AccountDeletion.action }
                    A(class: "button", .href(back), .data("close")) { AccountDeletion.cancel }
                }
            }
        }
    }
}
