import Brokerage
import Foundation
import MarketData
import Presentation
import TestSupport
import Testing
import Trading

struct AccountTabTests {
    private let choices = MarketChoices(
        markets: [.simulated, .history], history: "2005-01-03"..."2014-12-31",
        startingPoints: [.init(name: "The 2008 crisis", date: "2008-09-02", summary: "Banks.")],
        canImportFromURL: false)

    @Test func theListMarksTheAccountInUseAndShowsItsLatestState() throws {
        let ledger = try SampleLedger()
        let accounts = [ledger.account(in: .simulated, id: 1), ledger.account(id: 2)]
        let list = AccountScreen(accounts, current: ledger.account(id: 2, name: "Renamed"))
        #expect(list.rows.map(\.name) == ["Sample", "Renamed"])
        #expect(list.rows.map(\.isCurrent) == [false, true])
        #expect(list.rows.map(\.detail) == ["Simulated", "History · 2 Sep 2008"])
    }

    @Test func deletingSaysWhatWillBeLost() throws {
        var ledger = try SampleLedger()
        try ledger.hold("1", of: "AA", at: "10")
        let deletion = AccountDeletion(ledger.account())
        #expect(deletion.title == "Delete “Sample”?")
        #expect(deletion.message.hasPrefix("Its 1 holding, cash and whole history will be erased."))
    }

    @Test func anUntouchedFormOpensAPracticeAccountWithTheSameFavorites() throws {
        let origin = AccountID(number: 7)
        let expected = NewAccount(
            name: "Practice", market: .simulated, cash: "20000", fills: .instant,
            favoritesFrom: origin)
        #expect(try NewAccountForm(choices, from: origin).request() == expected)
    }

    @Test func aStartingPointGivesItsDateAndItsName() throws {
        var form = NewAccountForm(choices, from: nil)
        form.market = .history
        #expect(form.suggestedName == "From December 2013")
        form.startingPoint = form.startingPoints.first
        form.cash = " $1,500.50 "
        let request = try form.request()
        #expect(request.name == "The 2008 crisis")
        #expect(request.start == "2008-09-02")
        #expect(request.cash == "1500.50")
    }

    @Test(arguments: ["", "2004-12-31", "2015-01-01", "soon"])
    func aStartOutsideTheHistoryIsRefusedWithItsSpan(text: String) {
        var form = NewAccountForm(choices, from: nil)
        form.market = .history
        form.start?.text = text
        #expect(
            throws: BrokerError(.invalidRequest, "Choose a date from Jan 3, 2005 to Dec 31, 2014")
        ) {
            try form.request()
        }
    }

    @Test func historyIsNotOfferedWithoutPrices() {
        let none = MarketChoices(
            markets: [.simulated, .history], history: nil, startingPoints: [],
            canImportFromURL: false)
        #expect(NewAccountForm(none, from: nil).markets == [.simulated])
    }

    @Test func aDatePickerGivesBackTheDayThatItWasShown() throws {
        var field = try #require(NewAccountForm(choices, from: nil).start)
        field.date = field.date.addingTimeInterval(86_400)
        #expect(try field.day() == "2014-01-01")
        #expect(field.dates.contains(field.date))
    }

    @Test func activityNamesEachKindOfEntry() throws {
        var ledger = try SampleLedger()
        try ledger.place(OrderTicket(.buy, .shares("10"), of: "AA"), at: "50")
        try ledger.place(
            OrderTicket(.sell, .shares("4"), of: "AA", type: .stop, stop: "45", timeInForce: .gtc),
            at: "50")
        try ledger.trade("AA", at: "40", on: "2008-09-03")
        ledger.day = "2008-09-04"
        try ledger.record(
            .dividendPaid(symbol: "AA", perShare: "0.255", shares: "6", amount: "1.53"))
        ledger.day = "2008-09-05"
        try ledger.record(.split(symbol: "AA", ratio: "3:2", before: "6", after: "9"))

        let rows = ledger.activity.map(ActivityRow.init)
        #expect(
            rows.map {
                [$0.title, $0.detail, $0.amount].compactMap(\.self).joined(separator: " | ")
            } == [
                "AA split | 3-for-2, now 9 shares",
                "AA dividend | $0.255 each on 6 shares | +$1.53",
                "Sold AA | 4 shares at $40.00 | +$160.00", "Placed AA order | Stop sell, 4 shares",
                "Bought AA | 10 shares at $50.00 | -$500.00", "Opening cash | +$20,000.00",
            ])
        #expect(rows[2].receipt.contains("already below your stop of $45.00"))
        #expect(rows[2].facts.contains(Fact("Stop Price", "$45.00")))
    }

    @Test func aDayThatSpansTwoPagesIsOneSection() throws {
        var ledger = try SampleLedger()
        try ledger.hold("1", of: "AA", at: "10")
        ledger.day = "2008-09-03"
        try ledger.hold("1", of: "BB", at: "10")
        let activity = ledger.activity

        var list = ActivityList(ActivityPage(activity: Array(activity[..<2]), next: 1))
        #expect(list.nextQuery == ActivityQuery(before: 1))
        list.append(ActivityPage(activity: [activity[2]], next: nil))
        #expect(list.sections.map(\.title) == ["September 3, 2008", "September 2, 2008"])
        #expect(list.sections.map(\.rows.count) == [1, 2])
        #expect(!list.hasMore)
    }
}
