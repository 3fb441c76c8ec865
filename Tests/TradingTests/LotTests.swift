import MarketData
import TestSupport
import Testing

@testable import Trading

/// Snapshots hold these texts, so they must stay readable.
struct LotTests {
    @Test func aLotIsItsDayItsSharesAndItsCost() {
        let bought = Holding.Lot(day: "2014-05-01", shares: "2.5", cost: "1478.70")
        let broughtIn = Holding.Lot(day: "2014-05-01", shares: "10")
        for (lot, text) in [(bought, "2014-05-01 2.5 1478.70"), (broughtIn, "2014-05-01 10")] {
            #expect(lot.description == text)
            #expect(Holding.Lot(text) == lot)
        }
    }

    @Test(arguments: ["", "2014-05-01", "2014-05-01 x", "2014-05-01 1 x", "2014-05-01 1 2 3"])
    func aDamagedLotIsRefused(text: String) { #expect(Holding.Lot(text) == nil) }
}
