import Indicators
import MarketData
import Trading

/// Everything that a screen can ask for or do, on behalf of one user.
///
/// A broker reaches only that user's accounts: anyone else's is ``BrokerError/Code/unknownAccount``.
package protocol Broker: AccountService, OrderService, ResearchService, TransferService,
    EventService
{}

package protocol AccountService: Sendable {
    /// Oldest first, and never empty: a user with none is given a simulated one.
    func accounts() async throws(BrokerError) -> [Account]

    func account(_ id: AccountID) async throws(BrokerError) -> Account

    /// Where an account can be opened. Asks no provider.
    func markets() async throws(BrokerError) -> MarketChoices

    func openAccount(_ request: NewAccount) async throws(BrokerError) -> Account

    func renameAccount(_ id: AccountID, to name: String) async throws(BrokerError) -> Account

    /// Removes the account with its whole ledger.
    func deleteAccount(_ id: AccountID) async throws(BrokerError)

    /// Replaces the list, order and all. A new symbol that the market does not know is refused.
    func setFavorites(_ symbols: [Symbol], in id: AccountID) async throws(BrokerError) -> Account

    /// Appends or removes one, leaving the rest as another device may just have set them.
    func setFavorite(_ symbol: Symbol, _ isFavorite: Bool, in id: AccountID)
        async throws(BrokerError) -> Account

    /// Positions that are not named follow those that are.
    func setPositionOrder(_ symbols: [Symbol], in id: AccountID) async throws(BrokerError)
        -> Account

    /// Moves a history account forward, working its orders, splits and dividends on the way.
    func advance(_ id: AccountID, _ move: DateMove) async throws(BrokerError) -> Account

    func activity(in id: AccountID, _ query: ActivityQuery) async throws(BrokerError)
        -> ActivityPage

    func performance(of id: AccountID) async throws(BrokerError) -> Performance
}

package protocol OrderService: Sendable {
    /// Returns once the order is durable. Safe to retry with the same `clientOrderId`.
    func place(_ request: OrderRequest, in id: AccountID) async throws(BrokerError) -> Placement

    func order(_ order: Order.ID, in id: AccountID) async throws(BrokerError) -> Order

    /// Cancelling twice is harmless. An order that has filled or expired, if only a moment ago, is
    /// a ``BrokerError/Code/conflict``. On a delayed feed the order comes back still open, with
    /// ``Order/cancelRequested`` set.
    func cancel(_ order: Order.ID, in id: AccountID) async throws(BrokerError) -> Order
}

/// Market data, always read through an account so that markets cannot mix and a history account
/// cannot see its future.
package protocol ResearchService: Sendable {
    /// In the order asked for. A symbol that fails does not fail the rest.
    func quotes(for symbols: [Symbol], in id: AccountID) async throws(BrokerError) -> QuoteList

    func search(_ query: SearchQuery, in id: AccountID) async throws(BrokerError) -> [Listing]

    /// At most ``Limits/suggestions``. A provider is asked only from the third character.
    func suggestions(for text: String, in id: AccountID) async throws(BrokerError) -> [Listing]

    func movers(_ list: MoverList, in id: AccountID) async throws(BrokerError) -> Movers

    func profile(of symbol: Symbol, in id: AccountID) async throws(BrokerError) -> Profile

    func bars(of symbol: Symbol, _ query: BarQuery, in id: AccountID)
        async throws(BrokerError) -> BarSeries

    /// Computed over the whole history, then cut to the range.
    func indicator(of symbol: Symbol, _ query: IndicatorQuery, in id: AccountID)
        async throws(BrokerError) -> IndicatorSeries

    func news(about symbol: Symbol, in id: AccountID) async throws(BrokerError) -> [Article]
}

package protocol TransferService: Sendable {
    /// What importing would do. Changes nothing.
    func previewImport(from source: ImportSource) async throws(BrokerError) -> ImportPreview

    /// Opens an account from a holdings file, or restores one from ``ExportFormat/account``.
    func importAccount(_ request: ImportRequest) async throws(BrokerError) -> ImportedAccount

    /// Reads a statement account's ``Account/statementURL`` again. On failure it stays as it was.
    func refreshStatement(_ id: AccountID) async throws(BrokerError) -> Account

    func export(_ id: AccountID, as format: ExportFormat) async throws(BrokerError) -> ExportedFile
}

package protocol EventService: Sendable {
    /// Starts with a quote for each of `symbols` and then the account, and sends each again when it
    /// changes. Ends when the reader's task is cancelled, or with a ``BrokerError``.
    func events(in id: AccountID, watching symbols: [Symbol])
        async throws(BrokerError) -> AsyncThrowingStream<BrokerEvent, any Error>
}
