import MarketData

/// An adapter, and the judgement of when not to call it.
///
/// A fault rests no more than it speaks for: one symbol, one service, or the whole provider. Each
/// rest is twice the one before, until a call succeeds.
actor Provider {
    private struct Scope: Hashable {
        var service: Service?
        var subject: String?
    }

    private struct Rest {
        let fault: Fault
        let length: Duration
        let until: Timestamp

        /// Not before it began, as when it was set by a clock that was ahead.
        func holds(at now: Timestamp) -> Bool { (until - length..<until).contains(now) }
    }

    private static let capacity = 5000

    nonisolated let entry: ProviderSettings.Entry
    private let adapter: any Adapter
    private let meter: Meter
    private let clock: any WallClock
    private var rests: [Scope: Rest] = [:]
    /// What each service last failed on, if it has not answered since.
    private var lastFailed: [Service: String] = [:]
    private var quoteTrouble: (fault: Fault, seen: Timestamp)?

    nonisolated var terms: Terms { entry.terms }

    init(
        _ entry: ProviderSettings.Entry, settings: ProviderSettings, clock: any WallClock,
        memory: any SharedMemory
    ) {
        self.entry = entry
        self.clock = clock
        meter = Meter(for: entry, memory: memory, clock: clock)
        let downloader = Downloader(
            timeLimit: settings.timeLimit, userAgent: settings.userAgent, clock: clock)
        adapter = entry.terms.adapter.init(
            line: Line(entry: entry, meter: meter, clock: clock, downloader: downloader),
            settings: settings)
    }

    /// What is keeping quotes from arriving, if anyone has wanted one lately.
    var trouble: String? {
        guard let (fault, seen) = quoteTrouble, seen.isWithin(.minutes(2), of: clock.now) else {
            return nil
        }
        return fault.sentence(about: terms.name, .quote)
    }

    /// Whether `service` is offered and, as far as is known, working.
    func isReady(for service: Service) -> Bool {
        terms.services.contains(service) && restingFault(Scope(service: service)) == nil
    }

    func hasRefused(_ service: Service, about subject: String) -> Bool {
        restingFault(Scope(service: service, subject: subject))?.isOutage == false
    }

    func ask<Value: Sendable>(
        _ service: Service, about subject: String,
        _ call: @Sendable (any Adapter) async throws -> Value
    ) async -> Result<Value, Fault> {
        let (narrow, wide) = (Scope(service: service, subject: subject), Scope(service: service))
        if let fault = restingFault(narrow), !fault.isOutage { return .failure(fault) }
        if let fault = await meter.obstacle ?? restingFault(wide) {
            noteTrouble(fault, in: service)
            return .failure(fault)
        }
        if let fault = restingFault(narrow) { return .failure(fault) }
        do {
            let value = try await call(adapter)
            for scope in [narrow, wide] { rests[scope] = nil }
            if restingFault(Scope()) == nil { rests[Scope()] = nil }
            lastFailed[service] = nil
            if service == .quote || service == .batch && (value as? [Quote])?.isEmpty == false {
                quoteTrouble = nil
            }
            return .success(value)
        } catch {
            let fault = Fault(error)
            noteTrouble(fault, in: service)
            await backOff(after: fault, narrow: narrow, wide: wide)
            return .failure(fault)
        }
    }

    private func noteTrouble(_ fault: Fault, in service: Service) {
        if fault.isOutage, service == .quote || service == .batch {
            quoteTrouble = (fault, clock.now)
        }
    }

    private func backOff(after fault: Fault, narrow: Scope, wide: Scope) async {
        // Retries are calls too, so a small budget waits longer between them.
        let pace = entry.budget.pace
        let brief = Duration.seconds(2)...max(.minutes(2), pace)
        switch fault {
        case .budgetSpent:
            break
        case .unknownSymbol, .symbolNotInPlan:
            let first = min(max(.seconds(30), pace * 20), .hours(6))
            rest(narrow, after: fault, for: first...max(first, .hours(1)))
        case .noPrice:
            rest(narrow, after: fault, for: brief)
        case .notOffered:
            rest(wide, after: fault, for: .minutes(10)...max(.hours(1), pace * 100))
        case .badKey:
            rest(wide, after: fault, for: .minutes(1)...Duration.hours(1))
        case .throttled, .quotaSpent, .serverError(_, retryAfter: .some):
            // The meter's own refusals come back as these too, and are no news.
            guard await meter.obstacle == nil else { return }
            let isOverQuota = if case .quotaSpent = fault { true } else { false }
            let usual =
                isOverQuota ? .minutes(15)...Duration.hours(2) : .seconds(5)...Duration.minutes(10)
            let length = rest(Scope(), after: fault, for: usual)
            await meter.pause(
                for: fault.retryAfter.map { max($0, .seconds(1)) } ?? length,
                isOverQuota: isOverQuota)
        case .transport(.unknownHost), .transport(.unreachable), .transport(.insecure),
            .transport(.timedOut):
            rest(wide, after: fault, for: brief)
        case .transport, .serverError, .webPage, .unreadable:
            // It takes bad replies about two things to show that the service itself is at fault.
            rest(narrow, after: fault, for: brief)
            guard let service = wide.service, let subject = narrow.subject else { return }
            let previous = lastFailed.updateValue(subject, forKey: service)
            if previous ?? subject != subject || service == .batch {
                rest(wide, after: fault, for: brief)
            }
        }
    }

    @discardableResult
    private func rest(_ scope: Scope, after fault: Fault, for range: ClosedRange<Duration>)
        -> Duration
    {
        let (now, last) = (clock.now, rests[scope])
        // Calls that were under way together count as one failure.
        if let last, last.holds(at: now) { return last.length }
        let length = min(max((last?.length ?? .zero) * 2, range.lowerBound), range.upperBound)
        if rests.count >= Self.capacity { rests = rests.filter { $0.key.subject == nil } }
        rests[scope] = Rest(fault: fault, length: length, until: now + length)
        return length
    }

    private func restingFault(_ scope: Scope) -> Fault? {
        rests[scope].flatMap { $0.holds(at: clock.now) ? $0.fault : nil }
    }
}
