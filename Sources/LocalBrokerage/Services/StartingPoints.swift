import Brokerage
import MarketData

/// Days from which a replay is worth living through. Each summary tells only what was known then.
enum StartingPoints {
    static let all: [MarketChoices.StartingPoint] = [
        ("The dot-com bust", "2000-03-01", "Technology shares have more than doubled in a year."),
        ("The 2008 crisis", "2008-09-02", "House prices are falling and banks are short of cash."),
        ("The 2009 recovery", "2009-03-02", "The market has lost half its value in 17 months."),
        (
            "The 2011 debt scare", "2011-07-01",
            "Congress is deadlocked, and Greece needs a bailout."
        ),
        ("The 2020 crash", "2020-02-03", "Shares are near record highs. A new virus is spreading."),
        ("The 2022 bear market", "2022-01-03", "Inflation is at its highest in almost 40 years."),
    ].compactMap { name, date, summary in
        Day(date).map { MarketChoices.StartingPoint(name: name, date: $0, summary: summary) }
    }
}
