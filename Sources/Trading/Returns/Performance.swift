import Foundation
import MarketData

/// How an account has done, beside the same money in ``Symbol/benchmark``.
package struct Performance: Hashable, Codable, Sendable {
    package struct Point: Hashable, Codable, Sendable {
        package let date: Day
        package let netWorth: Plotted<Money>
        /// With dividends reinvested. Nil where the market has no prices for the benchmark.
        @Nullable package private(set) var benchmark: Plotted<Money>?
    }

    /// One a session, oldest first. The last is the account as it stands.
    package let points: [Point]
    /// Cash paid in, plus opening positions at their worth on the first day.
    package let startingValue: Money
    package let netWorth: Money
    @Nullable package private(set) var totalReturn: Percent?
    /// Nil for the first thirty days, when scaling up to a year would mislead.
    @Nullable package private(set) var annualizedReturn: Percent?
    @Nullable package private(set) var benchmarkReturn: Percent?
    /// The deepest fall from a peak, as a positive percentage of that peak.
    package let maxDrawdown: Percent
    package let realizedGain: Money
    package let unrealizedGain: Money
    package let dividends: Money
    @Nullable package private(set) var todaysGain: Money?

    /// - Parameters:
    ///   - books: Where `past` ends.
    ///   - present: Those books at the latest quotes, which stand for the last of its days.
    package init(past: NetWorthHistory, benchmark: PriceHistory?, books: Books, present: Valuation)
    {
        let (days, paidIn) = (past.days, past.paidIn)
        let worths = past.worths.dropLast() + [present.netWorth]
        let benchmark = benchmark?.growth(of: paidIn, over: days) ?? []

        points = days.indices.map { index in
            Point(
                date: days[index], netWorth: Plotted(worths[index]),
                benchmark: benchmark.isEmpty ? nil : Plotted(benchmark[index]))
        }
        startingValue = paidIn
        netWorth = present.netWorth
        maxDrawdown = Self.deepestFall(in: [paidIn] + worths)
        realizedGain = books.realizedGain
        unrealizedGain = present.unrealizedGain
        dividends = books.dividends
        todaysGain = present.todaysGain
        totalReturn = Percent(present.netWorth - paidIn, of: paidIn)
        benchmarkReturn = benchmark.last.flatMap { Percent($0 - paidIn, of: paidIn) }
        let length = days[0].distance(to: days[days.count - 1])
        if let totalReturn, length >= 30 {
            let growth = pow(1 + totalReturn.approximation / 100, 365.25 / Double(length))
            annualizedReturn = Percent(approximating: (growth - 1) * 100)
        }
    }

    private static func deepestFall(in worths: [Money]) -> Percent {
        var peak = Money.zero
        return worths.reduce(.zero) { deepest, worth in
            peak = max(peak, worth)
            return max(deepest, Percent(peak - worth, of: peak) ?? .zero)
        }
    }
}

extension PriceHistory {
    /// The worth on each of `days` of `money` invested at the first one's close, with each dividend
    /// reinvested at the close of its ex-date. Empty if there was no price to buy at.
    fileprivate func growth(of money: Money, over days: [Day]) -> [Money] {
        guard var held = days.first.flatMap(bar(onOrBefore:)),
            var shares = money.shares(at: held.close)
        else { return [] }
        var owed = dividends.drop { $0.day <= held.day }
        return days.map { day in
            guard let bar = bar(onOrBefore: day), day != days.first else { return money }
            shares = splitRatio(after: held.day, through: bar.day).restate(shares)
            while let dividend = owed.first, dividend.day <= bar.day {
                let bought = (owed.removeFirst().perShare * shares).shares(at: bar.close)
                shares = bought.flatMap(shares.adding) ?? shares
            }
            held = bar
            return bar.close * shares
        }
    }
}
