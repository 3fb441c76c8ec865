import MarketData

extension Timeline {
    private static let tickSteps: [Resolution] =
        [30, 60, 120, 180, 360].map(Resolution.minutes) + [.day, .week]
        + [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 6000].map(Resolution.months)

    /// Labels for the `drawn` positions, at the finest round step that does not crowd the `visible`
    /// ones. They belong to dates, so they travel with the prices during a pan.
    func ticks(visible: Range<Int>, drawn: Range<Int>) -> [ChartTick] {
        let isIntraday = moments.first?.time != nil
        let steps = Self.tickSteps.drop { !isIntraday && $0 != .day }
        let step =
            steps.first { step in
                // The first position has no room for a label.
                visible.dropFirst().count { begins(step, at: $0) } <= step.mostTicks
            } ?? .months(6000)
        let positions = drawn.filter { begins(step, at: $0) }
        guard positions.contains(where: visible.contains) else {
            let middle = visible.lowerBound + visible.count / 2
            return [ChartTick(value: Double(middle), label: moment(at: middle).day.monthAndDayText)]
        }
        return positions.map { ChartTick(value: Double($0), label: label(at: $0, step: step)) }
    }

    /// A week that straddles two months is labelled as the new one; hours go by their start.
    private func moment(at position: Int) -> Moment {
        let first = moments[slots[position].lowerBound]
        return first.time == nil ? moments[slots[position].upperBound - 1] : first
    }

    private func begins(_ step: Resolution, at position: Int) -> Bool {
        guard position > 0 else { return false }
        return key(at: position, step: step) != key(at: position - 1, step: step)
    }

    /// Hours are counted on New York's clock, so that their labels are round there.
    private func key(at position: Int, step: Resolution) -> Int {
        var moment = moment(at: position)
        moment.time = moment.time.map { $0 + .seconds(NewYork.offset(at: $0)) }
        return step.key(of: moment)
    }

    private func label(at position: Int, step: Resolution) -> String {
        let moment = moment(at: position)
        switch step {
        case .minutes:
            return moment.time?.clockText().replacing(":00", with: "") ?? ""
        case .day, .week:
            return moment.day.monthAndDayText
        case .months:
            return begins(.months(12), at: position)
                ? String(moment.day.year) : moment.day.shortMonthName
        }
    }
}

extension Resolution {
    /// As many labels as fit across a small phone. "Jun" is narrower than "Jun 30" or "10 AM".
    fileprivate var mostTicks: Int { if case .months = self { 6 } else { 5 } }
}
