import Brokerage

/// How a screen asks the app to move to another account.
@MainActor
struct AccountSwitcher {
    let show: (Account) -> Void
    /// For when the account in use is gone: finds another.
    let reopen: () async -> Void
}
