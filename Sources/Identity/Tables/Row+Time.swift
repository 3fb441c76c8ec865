import MarketData
import Storage

extension Row {
    /// A column of milliseconds. One outside the calendar is damage, and would overflow if used.
    func time(_ column: Int) throws(StorageError) -> Timestamp {
        guard let time = Timestamp(checking: try integer(column)) else {
            throw .damaged("a stored time is out of range")
        }
        return time
    }
}
