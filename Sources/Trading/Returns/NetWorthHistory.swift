import MarketData

/// What an account was worth at each of a run of closes.
struct NetWorthHistory {
    /// Cash paid in, plus opening positions at their worth on the day that they came.
    private(set) var paidIn = Money.zero
    private(set) var worths: [Money] = []

    /// - Parameter histories: A symbol that is missing counts at the last price at which it traded.
    init(balances: [Balance], days: [Day], histories: [Symbol: PriceHistory]) {
        var (unread, cash) = (balances[...], Money.zero)
        var (stakes, places) = ([PricedStake](), [Symbol: Int]())
        for day in days {
            while let balance = unread.first, balance.day <= day || day == days.last {
                unread.removeFirst()
                if balance.cause == .restart { (stakes, places, paidIn) = ([], [:], .zero) }
                if balance.cause == .funding { paidIn += balance.cash - cash }
                cash = balance.cash
                guard let stake = balance.stake else { continue }
                if let place = places[stake.symbol] {
                    stakes[place].stake = stake
                } else {
                    places[stake.symbol] = stakes.count
                    stakes.append(PricedStake(stake, history: histories[stake.symbol]))
                }
                if balance.cause == .funding {
                    var opened = PricedStake(stake, history: histories[stake.symbol])
                    paidIn += opened.worth(on: balance.day)
                }
            }
            var worth = cash
            for index in stakes.indices { worth += stakes[index].worth(on: day) }
            worths.append(worth)
        }
    }
}

/// A holding, with its place in its stock's history.
private struct PricedStake {
    var stake: Balance.Stake
    private let history: PriceHistory
    private var barsPassed = 0

    init(_ stake: Balance.Stake, history: PriceHistory?) {
        self.stake = stake
        self.history = history.flatMap { $0.currency == .usd ? $0 : nil } ?? PriceHistory(bars: [])
    }

    /// At the close of `day`, which is no earlier than the last that was asked for.
    mutating func worth(on day: Day) -> Money {
        guard stake.shares.isPositive else { return .zero }
        while barsPassed < history.bars.count, history.bars[barsPassed].day <= day {
            barsPassed += 1
        }
        guard barsPassed > 0 else { return stake.lastPrice.map { $0 * stake.shares } ?? .zero }
        let bar = history.bars[barsPassed - 1]
        guard bar.day < day else { return bar.close * stake.shares }
        return history.splitRatio(after: bar.day, through: day).restate(bar.close) * stake.shares
    }
}
