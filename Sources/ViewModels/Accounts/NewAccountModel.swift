import Brokerage
import Observation
import Presentation

/// The sheet that opens an account.
@MainActor @Observable
public final class NewAccountModel: Identifiable {
    /// Says when ``form`` has what this broker offers.
    public let choices = Loader<Void>()
    public var form: NewAccountForm
    public let submission = Submission()

    private let desk: Desk
    private let switcher: AccountSwitcher

    init(desk: Desk, switcher: AccountSwitcher) {
        self.desk = desk
        self.switcher = switcher
        let none = MarketChoices(
            markets: [], history: nil, startingPoints: [], canImportFromURL: false)
        form = NewAccountForm(none, from: desk.id)
    }

    /// For when the sheet appears.
    public func load() async {
        guard choices.state.value == nil else { return }
        await choices.load { [desk, weak self] in
            let offered = try await desk.broker.markets()
            self?.form = NewAccountForm(offered, from: desk.id)
        }
    }

    public func open() async {
        guard !submission.isDone else { return }
        await submission.send {
            let account = try await desk.broker.openAccount(form.request())
            desk.notices.toast(account.openedMessage)
            switcher.show(account)
        }
    }
}
