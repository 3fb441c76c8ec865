import Brokerage
import MarketData
import Trading

extension Broker {
    /// The stock that Get Quote opens: the one with that symbol, or else with that name.
    package func symbol(
        for request: QuoteRequest, in account: AccountID
    ) async throws(BrokerError) -> Symbol {
        if let symbol = request.symbol {
            let failure = try await quotes(for: [symbol], in: account).failures.first
            guard let failure else { return symbol }
            guard failure.code == .unknownSymbol else { throw failure.error }
        }
        let listings = try await search(SearchQuery(request.text), in: account)
        guard let symbol = request.company(among: listings) else {
            throw .unknownSymbol(request.text)
        }
        return symbol
    }
}
