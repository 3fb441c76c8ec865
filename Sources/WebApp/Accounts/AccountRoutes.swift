import Brokerage
import HTTPServing
import Presentation
import Trading

extension Pages {
    var accountRoutes: [Route] {
        let tab = AppTab.account.path
        return [
            livePage("/account") { visit in
                let accounts = try await visit.broker.accounts()
                let signIn = hasSignIn ? SecurityPage.link : HTML()
                return LivePage { AccountPage($0.account, among: accounts, signIn: signIn).page }
            },
            action("/account/switch") { visit in
                guard let id = visit.form["to"].flatMap(AccountID.init) else {
                    throw BrokerError.unknownAccount
                }
                let account = try await visit.broker.account(id)
                return .go(to: tab, toast: account.switchedMessage).choosing(id)
            },
            sheet("/account/new") { visit in
                let form = try await visit.newAccount(visit.query)
                return NewAccountSheet(form: form, action: visit.account.url("/account/new")).sheet
            },
            action("/account/new") { visit in
                let request = try await visit.newAccount(visit.form).request()
                let account = try await visit.broker.openAccount(request)
                return .go(to: AppTab.stocks.path, toast: account.openedMessage).choosing(
                    account.id)
            },
            sheet("/account/rename") { .renaming($0.account) },
            action("/account/rename") { visit in
                let name = visit.form["name"] ?? ""
                let account = try await visit.broker.renameAccount(visit.account.id, to: name)
                return .go(to: tab, toast: account.renamedMessage)
            },
            sheet("/account/delete") { .deleting($0.account) },
            action("/account/delete") { visit in
                // What was confirmed is the account in the address, never the one last chosen.
                guard visit.query[Visit.accountField] != nil else {
                    throw BrokerError.unknownAccount
                }
                try await visit.broker.deleteAccount(visit.account.id)
                return .go(to: tab, toast: AccountDeletion(visit.account).confirmation)
            },
            livePage("/account/activity") { visit in
                let activity = try await visit.activity
                return LivePage { activity.page(in: $0.account) }
            },
            fragment("/account/activity/list") { try await $0.activity.body },
        ]
    }
}

extension Visit {
    /// The form for a new account, with whichever of its fields are given.
    fileprivate func newAccount(_ fields: Parameters) async throws -> NewAccountForm {
        var form = NewAccountForm(try await broker.markets(), from: account.id)
        form.name = fields["name"] ?? form.name
        form.market = try fields.choice("market") ?? form.market
        form.cash = fields["cash"] ?? form.cash
        form.fills = try fields.choice("fills") ?? form.fills
        if let start = fields["start"] { form.start?.text = start }
        form.startingPoint = form.startingPoints.first { $0.id == fields["point"] }
        return form
    }

    fileprivate var activity: ActivityView {
        get async throws {
            let before = query["before"].flatMap { Int($0) }
            let page = try await broker.activity(in: account.id, ActivityQuery(before: before))
            return ActivityView(list: ActivityList(page), isNewest: before == nil)
        }
    }
}
