import Brokerage
import Foundation
import Indicators
import MarketData
import Trading

/// ``Broker`` over HTTP. It asks only its server, for market data too.
///
///     let broker = RemoteBroker(address: try ServerAddress("192.168.1.20:8080"), token: token)
///     let accounts = try await broker.accounts()
package struct RemoteBroker: Broker {
    let client: APIClient
    let clock: any WallClock
    let lastHome: LastHome.Recorder?

    /// - Parameters:
    ///   - token: Nil for a server with no sign-in.
    ///   - lastHome: Is told of the accounts and quotes that pass through, until it is erased.
    package init(
        address: ServerAddress, token: String? = nil, lastHome: LastHome? = nil,
        clock: any WallClock = SystemClock()
    ) {
        client = APIClient(address: address, token: token)
        self.lastHome = lastHome.map(LastHome.Recorder.init)
        self.clock = clock
    }

    private func noted(_ account: Account) -> Account {
        lastHome?.note(account)
        return account
    }

    /// As ``noted(_:)``, for an account that need not be the one in use.
    private func notedIfShown(_ account: Account) -> Account {
        lastHome?.keeps(account.id) == true ? noted(account) : account
    }
}

extension RemoteBroker: AccountService {
    package func accounts() async throws(BrokerError) -> [Account] {
        try await client.call(API.accounts).accounts.map(notedIfShown)
    }

    package func account(_ id: AccountID) async throws(BrokerError) -> Account {
        noted(try await client.call(API.account, id))
    }

    package func markets() async throws(BrokerError) -> MarketChoices {
        try await client.call(API.markets)
    }

    package func openAccount(_ request: NewAccount) async throws(BrokerError) -> Account {
        try await client.call(API.openAccount, request)
    }

    package func renameAccount(_ id: AccountID, to name: String) async throws(BrokerError)
        -> Account
    {
        notedIfShown(try await client.call(API.renameAccount, id, name))
    }

    package func deleteAccount(_ id: AccountID) async throws(BrokerError) {
        try await client.send(API.deleteAccount, id)
        lastHome?.noteDeletion(of: id)
    }

    package func setFavorites(_ symbols: [Symbol], in id: AccountID) async throws(BrokerError)
        -> Account
    {
        noted(try await client.call(API.setFavorites, id, symbols))
    }

    package func setFavorite(_ symbol: Symbol, _ isFavorite: Bool, in id: AccountID)
        async throws(BrokerError) -> Account
    {
        noted(try await client.call(isFavorite ? API.addFavorite : API.removeFavorite, id, symbol))
    }

    package func setPositionOrder(_ symbols: [Symbol], in id: AccountID) async throws(BrokerError)
        -> Account
    {
        noted(try await client.call(API.setPositionOrder, id, symbols))
    }

    package func advance(_ id: AccountID, _ move: DateMove) async throws(BrokerError) -> Account {
        noted(try await client.call(API.advance, id, move))
    }

    package func activity(in id: AccountID, _ query: ActivityQuery) async throws(BrokerError)
        -> ActivityPage
    {
        try await client.call(API.activity, id, query)
    }

    package func performance(of id: AccountID) async throws(BrokerError) -> Performance {
        try await client.call(API.performance, id)
    }
}

extension RemoteBroker: OrderService {
    /// An order whose reply is lost is sent again under the same `clientOrderId`, which is made up
    /// if the request has none, so it trades once.
    package func place(_ request: OrderRequest, in id: AccountID) async throws(BrokerError)
        -> Placement
    {
        var named = request
        named.clientOrderId = request.clientOrderId ?? UUID().uuidString
        var backoff = Backoff(clock: clock)
        while true {
            do {
                let reply = try await client.send(API.placeOrder, id, named)
                let isRepeat = reply.status == 200 && request.clientOrderId != nil
                return Placement(try client.decode(reply.body), isRepeat: isRepeat)
            } catch {
                try await backoff.wait(after: error)
            }
        }
    }

    package func order(_ order: Order.ID, in id: AccountID) async throws(BrokerError) -> Order {
        try await client.call(API.order, id, order)
    }

    package func cancel(_ order: Order.ID, in id: AccountID) async throws(BrokerError) -> Order {
        try await client.call(API.cancelOrder, id, order)
    }
}

extension RemoteBroker: ResearchService {
    package func quotes(for symbols: [Symbol], in id: AccountID) async throws(BrokerError)
        -> QuoteList
    {
        let list = try await client.call(API.quotes, id, symbols.map(\.description))
        lastHome?.note(list.quotes, in: id)
        return list
    }

    package func search(_ query: SearchQuery, in id: AccountID) async throws(BrokerError)
        -> [Listing]
    {
        try await client.call(API.search, id, query).results
    }

    package func suggestions(for text: String, in id: AccountID) async throws(BrokerError)
        -> [Listing]
    {
        try await client.call(API.suggestions, id, text).results
    }

    package func movers(_ list: MoverList, in id: AccountID) async throws(BrokerError) -> Movers {
        try await client.call(API.movers, id, list)
    }

    package func profile(of symbol: Symbol, in id: AccountID) async throws(BrokerError) -> Profile {
        try await client.call(API.profile, id, symbol)
    }

    package func bars(of symbol: Symbol, _ query: BarQuery, in id: AccountID)
        async throws(BrokerError) -> BarSeries
    {
        try await client.call(API.bars, id, symbol, query)
    }

    package func indicator(of symbol: Symbol, _ query: IndicatorQuery, in id: AccountID)
        async throws(BrokerError) -> IndicatorSeries
    {
        try await client.call(API.indicator, id, symbol, query)
    }

    package func news(about symbol: Symbol, in id: AccountID) async throws(BrokerError) -> [Article]
    {
        try await client.call(API.news, id, symbol).articles
    }
}

extension RemoteBroker: TransferService {
    package func previewImport(from source: ImportSource) async throws(BrokerError) -> ImportPreview
    {
        try await client.call(API.previewImport, source)
    }

    package func importAccount(_ request: ImportRequest) async throws(BrokerError)
        -> ImportedAccount
    {
        try await client.call(API.importAccount, request)
    }

    package func refreshStatement(_ id: AccountID) async throws(BrokerError) -> Account {
        noted(try await client.call(API.refreshStatement, id))
    }

    package func export(_ id: AccountID, as format: ExportFormat) async throws(BrokerError)
        -> ExportedFile
    {
        ExportedFile(format: format, data: try await client.send(API.export, id, format).body)
    }
}
