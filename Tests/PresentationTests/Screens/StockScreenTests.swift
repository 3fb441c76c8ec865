import Brokerage
import MarketData
import Presentation
import TestSupport
import Testing
import Trading

struct StockScreenTests {
    private var ledger: SampleLedger

    init() throws { ledger = try SampleLedger() }

    private func screen(_ quote: Quote?, in market: Market = .simulated) throws -> StockScreen {
        StockScreen(
            try #require(quote).symbol, profile: nil,
            in: ledger.snapshot(in: market, quotes: [quote]))
    }

    @Test func theHeaderIsTheProfile() {
        let profile = Profile(
            symbol: "EBAY", name: "The eBay Company", exchange: "NASDAQ", industry: "Retail")
        let snapshot = ledger.snapshot(quotes: [ledger.priced("EBAY", "48", from: "50")])
        let screen = StockScreen("EBAY", profile: profile, in: snapshot)
        #expect(
            [screen.name, screen.details, screen.monogram] == [
                "The eBay Company", "NASDAQ · Retail", "E",
            ])
        #expect(screen.change?.text == "-$2.00 (-4.00%)")
        #expect(screen.isFavorite)
    }

    @Test mutating func aHoldingHasItsValueCostAndGain() throws {
        try ledger.hold("5", of: "MSFT", at: "202.68", cost: "1000")
        let holding = try screen(ledger.priced("MSFT", "202.68")).holding
        #expect(
            holding.facts.map { "\($0.name): \($0.text)" } == [
                "Shares Owned: 5.0000", "Market Value: $1,013.40", "Average Cost: $200.00",
            ])
        #expect(holding.gain?.text == "+$13.40 (+1.34%)")
        #expect(holding.invitation.isEmpty)
    }

    @Test func noHoldingIsAnInvitationUnlessTheStockCannotBeTraded() throws {
        let snap = ledger.priced("SNAP", "9")
        #expect(
            try screen(snap).holding.invitation == ["You have 0 shares of SNAP.", "Start trading!"])
        #expect(try screen(snap, in: .statement).holding.obstacle?.contains("for viewing") == true)
        let foreign = try screen(ledger.priced("HSBA.L", "4.5", in: "GBP")).holding
        #expect(foreign.invitation == ["You have 0 shares of HSBA.L."])
        #expect(foreign.obstacle?.contains("quoted in GBP") == true)
    }

    @Test func statsThatTheProviderLacksAreMarked() throws {
        var quote = ledger.priced("MSFT", "1202.5")
        quote?.volume = 1_234_567
        let stats = try screen(quote).stats
        #expect(
            stats.map(\.name)
                == ["Current Price", "Open Price", "High", "Low", "Mid", "Volume", "Bid Price"])
        #expect(stats.filter(\.isAvailable).map(\.text) == ["1,202.50", "1,234,567"])
        #expect(stats.filter { !$0.isAvailable }.allSatisfy { $0.text == "0.00" })
    }

    @Test func aStalePriceSaysHowOldItIs() throws {
        let screen = try screen(ledger.priced("MSFT", "200", staleFor: .days(2)), in: .live)
        #expect(screen.isStale)
        #expect(screen.status == "Price from 2 days ago")
    }

    @Test func anUnknownSymbolHasAScreenOnlyWhileItIsAFavorite() throws {
        var snapshot = ledger.snapshot(failures: ["GONE": .unknownSymbol("GONE")])
        try snapshot.requireKnown("GONE")
        #expect(StockScreen("GONE", profile: nil, in: snapshot).price == nil)
        snapshot.account.favorites = []
        #expect(throws: BrokerError.unknownSymbol("GONE")) { try snapshot.requireKnown("GONE") }
    }
}
