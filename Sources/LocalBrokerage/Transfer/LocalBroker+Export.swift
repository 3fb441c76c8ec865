import Brokerage
import Foundation
import Imports
import MarketData
import Storage
import Trading

extension LocalBroker {
    package func export(_ id: AccountID, as format: ExportFormat) async throws(BrokerError)
        -> ExportedFile
    {
        let account = try await settled(id)
        let store = engine.accounts.store
        let data = try await brokering {
            switch format {
            case .positions: Data(Self.positionsCSV(of: await engine.valued(account)).utf8)
            case .activity: Data(Self.activityCSV(of: try await store.ledger(of: account)).utf8)
            case .account:
                try AccountArchive(
                    account: account.details, ledger: await store.ledger(of: account)
                ).data()
            }
        }
        return ExportedFile(format: format, data: data)
    }

    private static func positionsCSV(of account: Account) -> String {
        let holdings = account.positions.map {
            HoldingsFile.Holding(
                symbol: $0.symbol, name: $0.name, shares: $0.shares, price: $0.price,
                priceTime: $0.priceTime,
                cost: $0.costBasis, currency: $0.currency)
        }
        return HoldingsFile(holdings: holdings, watched: [], cash: account.cash).exportCSV
    }

    private static func activityCSV(of ledger: [Entry]) -> String {
        var csv = CSVWriter(header: [
            "date", "time", "action", "symbol", "side", "shares", "price", "amount", "order",
            "receipt",
        ])
        for item in zip(ledger, 1...).compactMap(Activity.init) {
            csv.append([
                item.date.description, item.time.description, item.kind.rawValue,
                item.symbol?.description,
                item.order?.side.rawValue, item.shares?.description, item.price?.description,
                item.amount?.description, item.order?.id.description, item.receipt,
            ])
        }
        return csv.text
    }
}
