import MarketData

/// What an account was worth at each of a run of closes.
package struct NetWorthHistory: Sendable {
    /// Cash paid in, plus opening positions at their worth on the day that they came.
    private(set) var paidIn = Money.zero
    private(set) var worths: [Money]
    package let days: [Day]

    /// - Parameters:
    ///   - days: From the account's first to its present. Not empty.
    ///   - histories: A symbol that is missing counts at the last price at which it traded.
    package init(balances: [Balance], days: [Day], histories: [Symbol: PriceHistory]) {
        precondition(!days.isEmpty)
        self.days = days
        worths = days.map { _ in .zero }
        var (unread, cash) = (balances[...], Money.zero)
        var held: [Symbol: (stake: Balance.Stake, since: Int)] = [:]
        func end(_ symbol: Symbol, at index: Int) {
            guard let (stake, start) = held.removeValue(forKey: symbol) else { return }
            add(PricedStake(stake, history: histories[symbol]), over: start..<index)
        }
        for (index, day) in days.enumerated() {
            while let balance = unread.first, balance.day <= day || day == days.last {
                unread.removeFirst()
                if balance.cause == .restart {
                    for symbol in Array(held.keys) { end(symbol, at: index) }
                    paidIn = .zero
                }
                if balance.cause == .funding { paidIn += balance.cash - cash }
                cash = balance.cash
                guard let stake = balance.stake else { continue }
                end(stake.symbol, at: index)
                held[stake.symbol] = (stake, index)
                if balance.cause == .funding {
                    var opened = PricedStake(stake, history: histories[stake.symbol])
                    paidIn += opened.worth(on: balance.day)
                }
            }
            worths[index] += cash
        }
        for symbol in Array(held.keys) { end(symbol, at: days.count) }
    }

    /// A stake is valued for all of its days at once, since going through one stock's bars is much
    /// quicker than going through every stock's for each day.
    private mutating func add(_ stake: consuming PricedStake, over span: Range<Int>) {
        for index in span { worths[index] += stake.worth(on: days[index]) }
    }
}

/// A holding, with its place in its stock's history.
private struct PricedStake {
    private let stake: Balance.Stake
    private let history: PriceHistory
    private var barsPassed = 0

    init(_ stake: Balance.Stake, history: PriceHistory?) {
        self.stake = stake
        self.history = history.flatMap { $0.currency == .usd ? $0 : nil } ?? PriceHistory(bars: [])
    }

    /// At the close of `day`, which is no earlier than the last that was asked for.
    mutating func worth(on day: Day) -> Money {
        guard stake.shares.isPositive else { return .zero }
        if barsPassed == 0 { barsPassed = history.bars.partitioningIndex { $0.day > day } }
        while barsPassed < history.bars.count, history.bars[barsPassed].day <= day {
            barsPassed += 1
        }
        guard barsPassed > 0 else { return stake.lastPrice.map { $0 * stake.shares } ?? .zero }
        let bar = history.bars[barsPassed - 1]
        guard bar.day < day else { return bar.close * stake.shares }
        return history.splitRatio(after: bar.day, through: day).restate(bar.close) * stake.shares
    }
}
