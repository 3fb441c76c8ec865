/// One day's regular trading hours.
package struct Session: Hashable, Sendable {
    package let day: Day
    package let opens: Timestamp
    package let closes: Timestamp

    package func contains(_ time: Timestamp) -> Bool { opens <= time && time < closes }
}

/// When a market trades.
package enum TradingCalendar: Sendable {
    /// The New York Stock Exchange's regular sessions.
    case nyse
    /// Every New York calendar day, from midnight to midnight.
    case aroundTheClock

    /// Nil when the market is closed all day.
    package func session(on day: Day) -> Session? {
        self == .nyse && NYSEHolidays.isClosed(on: day) ? nil : hours(on: day)
    }

    /// The hours that `day` has or would have, for price files whose days are not all sessions.
    package func hours(on day: Day) -> Session {
        switch self {
        case .nyse:
            Session(
                day: day, opens: day.inNewYork(hour: 9, minute: 30),
                closes: day.inNewYork(hour: NYSEHolidays.closesEarly(on: day) ? 13 : 16))
        case .aroundTheClock:
            Session(day: day, opens: day.inNewYork(hour: 0), closes: (day + 1).inNewYork(hour: 0))
        }
    }

    package func isOpen(at time: Timestamp) -> Bool {
        session(on: time.newYorkDay)?.contains(time) ?? false
    }

    /// The session under way at `time`, or else the last one before it.
    package func latestSession(at time: Timestamp) -> Session {
        firstSession(from: time.newYorkDay, step: -1) { $0.opens <= time }
    }

    /// The session under way at `time`, or else the next one.
    package func upcomingSession(at time: Timestamp) -> Session {
        firstSession(from: time.newYorkDay, step: 1) { $0.closes > time }
    }

    private func firstSession(from day: Day, step: Int, where fits: (Session) -> Bool) -> Session {
        var day = day
        while true {
            if let session = session(on: day), fits(session) { return session }
            day = day + step
        }
    }
}
