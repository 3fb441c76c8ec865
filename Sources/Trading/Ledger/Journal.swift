import MarketData

/// Entries being made, with the books as they will stand once those are appended to the ledger.
///
/// It is a value: dropping it undoes everything.
package struct Journal: Sendable {
    package private(set) var books: Books
    package private(set) var entries: [Entry] = []
    /// One for each entry.
    package private(set) var balances: [Balance?] = []

    package init(_ books: Books = Books()) { self.books = books }

    package mutating func record(_ entry: Entry) throws(Refusal) {
        try books.apply(entry)
        entries.append(entry)
        balances.append(Balance(after: entry, in: books))
    }

    package mutating func record(_ event: Entry.Event, at time: Timestamp, on day: Day? = nil)
        throws(Refusal)
    {
        try record(Entry(event, at: time, on: day))
    }
}
