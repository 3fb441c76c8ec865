import Brokerage

/// Follows the content of every page of a history account.
struct ReplayBar: Markup {
    let account: Account

    var body: HTML { HTML() }
}
