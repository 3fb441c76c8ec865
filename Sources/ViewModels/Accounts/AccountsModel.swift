import Brokerage
import Observation
import Presentation

/// The Account tab.
@MainActor @Observable
public final class AccountsModel {
    /// The field in which the account is renamed.
    public var name: String

    private let desk: Desk
    private let switcher: AccountSwitcher
    private let all = Loader<[Account]>()

    init(desk: Desk, switcher: AccountSwitcher) {
        self.desk = desk
        self.switcher = switcher
        name = desk.account.name
    }

    public var state: Loadable<AccountScreen> {
        all.state.map { AccountScreen($0, current: desk.account) }
    }

    /// For when the tab appears, and for Retry.
    public func load() async {
        await all.load { [desk] in try await desk.broker.accounts() }
    }

    public func choose(_ row: AccountScreen.Row) {
        guard !row.isCurrent,
            let account = all.state.value?.first(where: { $0.id.description == row.id })
        else { return }
        desk.notices.toast(account.switchedMessage)
        switcher.show(account)
    }

    public func rename() async {
        do {
            try await desk.change { () throws(BrokerError) in
                try await desk.broker.renameAccount(desk.id, to: name)
            }
            name = desk.account.name
            desk.notices.toast(desk.account.renamedMessage)
        } catch {
            desk.notices.toast(error)
        }
    }

    /// Deletes the account in use, once the user has confirmed it, and moves to another.
    public func delete() async {
        let deletion = AccountDeletion(desk.account)
        do {
            try await desk.broker.deleteAccount(desk.id)
            desk.notices.toast(deletion.confirmation)
            await switcher.reopen()
        } catch {
            desk.notices.toast(error)
        }
    }
}
