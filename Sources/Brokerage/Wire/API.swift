import Indicators
import MarketData
import Trading

/// Every route of the JSON API, for the server and its clients alike.
package enum API {
    package static let root = "/api/v1"

    // MARK: Accounts

    package static let accounts = Endpoint(
        .get, "/accounts", reply: .json(AccountList.self),
        summary: "List your accounts, oldest first")

    package static let markets = Endpoint(
        .get, "/markets", reply: .json(MarketChoices.self),
        summary: "List the markets and dates in which an account can be opened")

    package static let openAccount = Endpoint(
        .post, "/accounts", .json(NewAccount.self), reply: .json(Account.self, statuses: [201]),
        summary: "Open an account")

    package static let account = Endpoint(
        .get, "/accounts/{id}", .account, reply: .json(Account.self),
        summary: "Get an account at the latest prices")

    package static let renameAccount = Endpoint(
        .patch, "/accounts/{id}", .account, .name, reply: .json(Account.self),
        summary: "Rename an account")

    package static let deleteAccount = Endpoint(
        .delete, "/accounts/{id}", .account, reply: .nothing,
        summary: "Delete an account with its whole ledger")

    package static let setFavorites = Endpoint(
        .put, "/accounts/{id}/favorites", .account, .symbolsInBody, reply: .json(Account.self),
        summary: "Replace the favorites, in this order")

    package static let addFavorite = Endpoint(
        .put, "/accounts/{id}/favorites/{symbol}", .account, .symbol, reply: .json(Account.self),
        summary: "Add one favorite")

    package static let removeFavorite = Endpoint(
        .delete, "/accounts/{id}/favorites/{symbol}", .account, .symbol, reply: .json(Account.self),
        summary: "Remove one favorite")

    package static let setPositionOrder = Endpoint(
        .put, "/accounts/{id}/position-order", .account, .symbolsInBody, reply: .json(Account.self),
        summary: "Put the positions in this order")

    package static let advance = Endpoint(
        .post, "/accounts/{id}/advance", .account, .json(DateMove.self), reply: .json(Account.self),
        summary: "Move a history account forward, to a day or by a step")

    package static let activity = Endpoint(
        .get, "/accounts/{id}/activity", .account, .activity, reply: .json(ActivityPage.self),
        summary: "List what has happened in an account, newest first")

    package static let performance = Endpoint(
        .get, "/accounts/{id}/performance", .account, reply: .json(Performance.self),
        summary: "Get net worth by day, beside the same money in SPY")

    // MARK: Orders

    package static let placeOrder = Endpoint(
        .post, "/accounts/{id}/orders", .account, .json(OrderRequest.self),
        reply: .json(Order.self, statuses: [201, 200]),
        summary: "Place an order. A repeated clientOrderId gets the first order, with status 200")

    package static let order = Endpoint(
        .get, "/accounts/{id}/orders/{order}", .account, .order, reply: .json(Order.self),
        summary: "Get an order")

    package static let cancelOrder = Endpoint(
        .delete, "/accounts/{id}/orders/{order}", .account, .order, reply: .json(Order.self),
        summary: "Cancel an open order")

    // MARK: Research

    package static let quotes = Endpoint(
        .get, "/accounts/{id}/quotes", .account, .watched, reply: .json(QuoteList.self),
        summary: "Get a quote or a failure for each symbol")

    package static let search = Endpoint(
        .get, "/accounts/{id}/search", .account, .search, reply: .json(ListingList.self),
        summary: "Search by symbol or name")

    package static let suggestions = Endpoint(
        .get, "/accounts/{id}/suggestions", .account, .text, reply: .json(ListingList.self),
        summary: "Suggest stocks for what has been typed so far")

    package static let movers = Endpoint(
        .get, "/accounts/{id}/movers", .account, .query("list", default: MoverList.active),
        reply: .json(Movers.self), summary: "List the most active stocks, the gainers or the losers"
    )

    package static let profile = Endpoint(
        .get, "/accounts/{id}/stocks/{symbol}/profile", .account, .symbol,
        reply: .json(Profile.self), summary: "Describe a company or a fund")

    package static let bars = Endpoint(
        .get, "/accounts/{id}/stocks/{symbol}/bars", .account, .symbol, .bars,
        reply: .json(BarSeries.self), summary: "Get bars, oldest first and adjusted for splits")

    package static let indicator = Endpoint(
        .get, "/accounts/{id}/stocks/{symbol}/indicators/{name}", .account, .symbol, .indicator,
        reply: .json(IndicatorSeries.self), summary: "Get a technical indicator by day")

    package static let news = Endpoint(
        .get, "/accounts/{id}/stocks/{symbol}/news", .account, .symbol,
        reply: .json(ArticleList.self), summary: "List a stock's news, newest first")

    // MARK: Files

    package static let previewImport = Endpoint(
        .post, "/accounts/import/preview", .source, reply: .json(ImportPreview.self),
        summary: "Show what importing a file would do")

    package static let importAccount = Endpoint(
        .post, "/accounts/import", .importRequest,
        reply: .json(ImportedAccount.self, statuses: [201]),
        summary: "Open an account from a holdings file, or restore an exported one")

    package static let refreshStatement = Endpoint(
        .post, "/accounts/{id}/refresh", .account, reply: .json(Account.self),
        summary: "Read a statement account's URL again")

    package static let export = Endpoint(
        .get, "/accounts/{id}/export/{file}", .account, .format, reply: .file,
        summary: "Download the positions, the activity or the whole account")

    // MARK: Events

    package static let events = Endpoint(
        .get, "/accounts/{id}/stream", .account, .symbolsInQuery, reply: .events,
        summary: "Follow an account and some symbols: quote, failures, order and account events")
}
