import MarketData

extension Journal {
    /// Plays `tapes` in the order in which things happened: on each day splits, then dividends,
    /// then prices, then the expiry of day orders. Orders meet the same moment oldest first.
    ///
    /// - Parameter sessions: The days that a history account moves through, each recorded, so that
    ///   the ledger is the same however the journey is cut into steps.
    package mutating func work(
        _ tapes: [Tape], calendar: TradingCalendar, movingThrough sessions: [Session] = []
    ) throws(Refusal) {
        var moments: [Moment: [Happening]] = [:]
        func add(_ happening: Happening, on day: Day, at time: Timestamp) {
            moments[Moment(day: day, time: time, rank: happening.rank), default: []].append(
                happening)
        }
        for tape in tapes.sorted(by: { $0.symbol < $1.symbol }) {
            // Just before the open, so that orders placed overnight at the old price are adjusted.
            for split in tape.splits {
                let time = calendar.hours(on: split.day).opens - .milliseconds(2)
                add(.split(tape.symbol, split), on: split.day, at: time)
            }
            for dividend in tape.dividends {
                let time = calendar.hours(on: dividend.day).opens - .milliseconds(1)
                add(.dividend(tape.symbol, dividend), on: dividend.day, at: time)
            }
            for print in tape.prints {
                add(.print(tape.symbol, print), on: print.day, at: print.end)
            }
            for session in tape.finishedSessions {
                add(.close(tape.symbol), on: session.day, at: session.closes)
            }
        }
        for session in sessions { add(.newDate, on: session.day, at: session.closes) }
        for (moment, happenings) in moments.sorted(by: { $0.key < $1.key }) {
            try play(happenings, at: moment)
        }
        for tape in tapes { try finishCancellations(after: tape) }
    }

    /// - Parameter happenings: In the order of their symbols.
    private mutating func play(_ happenings: [Happening], at moment: Moment) throws(Refusal) {
        var prints: [(symbol: Symbol, print: Print)] = []
        prints.reserveCapacity(happenings.count)
        for happening in happenings {
            switch happening {
            case .split(let symbol, let split):
                try apply(split, to: symbol, at: moment.time)
            case .dividend(let symbol, let dividend):
                try apply(dividend, to: symbol, at: moment.time)
            case .print(let symbol, let print):
                prints.append((symbol, print))
            case .close(let symbol):
                try expireDayOrders(at: moment) { $0.symbol == symbol }
            case .newDate:
                try expireDayOrders(at: moment) { _ in true }
                try record(.dateMoved, at: moment.time, on: moment.day)
            }
        }
        guard !prints.isEmpty else { return }
        for order in books.openOrders {
            // Of prints that end together, the longest that the order may use contains the others.
            var longest: Print?
            let first = prints.partitioningIndex { $0.symbol >= order.symbol }
            for (symbol, print) in prints[first...] {
                guard symbol == order.symbol else { break }
                if order.mayUse(print), longest.map({ print.start < $0.start }) ?? true {
                    longest = print
                }
            }
            if let longest { try work(order, on: longest) }
        }
    }

    private mutating func work(_ order: Order, on print: Print) throws(Refusal) {
        guard let match = Match(order, on: print) else { return }
        var next = order
        next.updated = print.end
        switch match {
        case .triggered:
            next.triggered = true
            next.explanation = Receipt.waiting(
                next, change: "its stop was reached on \(print.day.inWords)")
            try record(.orderAdjusted(order: next), at: print.end, on: print.day)
        case .trailed(let stop):
            next.stop = stop
            next.explanation = Receipt.waiting(next)
            try record(.orderAdjusted(order: next), at: print.end, on: print.day)
        case .filled(let price, let rule, let trailedStop):
            let time =
                [.firstPrice, .betterThanLimit, .gapPastStop].contains(rule)
                ? print.start : print.end
            next.stop = trailedStop ?? order.stop
            next.shares = order.budget?.shares(at: price) ?? order.shares
            next.complete(at: price, time: time, date: print.day, priceDate: print.day)
            next.explanation = Receipt.fill(of: next, at: price, by: rule, on: print)
            do {
                try record(.orderEnded(order: next), at: time, on: print.day)
            } catch {
                let reason = error.asReason(forNotFillingAt: price, on: print.day)
                try cancel(order, because: reason, at: time, on: print.day)
            }
        }
    }

    private mutating func finishCancellations(after tape: Tape) throws(Refusal) {
        guard let end = tape.completeThrough else { return }
        for order in books.openOrders where order.symbol == tape.symbol {
            guard let time = order.cancelRequested, time <= end else { continue }
            try cancel(order, because: Receipt.onRequest, at: time)
        }
    }

    private mutating func expireDayOrders(at close: Moment, where isDue: (Order) -> Bool)
        throws(Refusal)
    {
        for var order in books.openOrders
        where order.timeInForce == .day && order.placed < close.time && isDue(order) {
            order.end(as: .expired, at: close.time)
            order.explanation = Receipt.expiry(on: close.day)
            try record(.orderEnded(order: order), at: close.time, on: close.day)
        }
    }
}

private struct Moment: Hashable, Comparable {
    let day: Day
    let time: Timestamp
    let rank: Int

    static func < (lhs: Moment, rhs: Moment) -> Bool {
        (lhs.day, lhs.time, lhs.rank) < (rhs.day, rhs.time, rhs.rank)
    }
}

private enum Happening {
    case split(Symbol, Split)
    case dividend(Symbol, Dividend)
    case print(Symbol, Print)
    case close(Symbol)
    case newDate

    /// Orders what happens at the same instant.
    var rank: Int {
        switch self {
        case .split, .dividend, .print: 0
        case .close: 1
        case .newDate: 2
        }
    }
}

extension Order {
    /// A bar that straddles the order's placing or its cancellation may hold prices from outside.
    fileprivate func mayUse(_ print: Print) -> Bool {
        guard print.follows(updated) else { return false }
        return cancelRequested.map { (type == .market ? print.start : print.end) <= $0 } ?? true
    }
}

extension Refusal {
    fileprivate func asReason(forNotFillingAt price: Price, on day: Day) -> String {
        let move = "the price jumped to \(price.inWords) on \(day.inWords)"
        guard case .insufficientCash(let shortfall) = self else {
            return "\(move), where the order could not be filled"
        }
        return "\(move), which would have cost \(shortfall.inWords) more than you had available"
    }
}
