extension Sequence where Element: Hashable {
    /// The first occurrence of each element, in order.
    @inlinable package func uniqued() -> [Element] {
        var seen = Set<Element>(minimumCapacity: underestimatedCount)
        return filter { seen.insert($0).inserted }
    }
}

extension RandomAccessCollection {
    /// The first index that satisfies `predicate`, which must be false and then true along the
    /// collection; `endIndex` if there is none.
    @inlinable package func partitioningIndex(where predicate: (Element) -> Bool) -> Index {
        var (low, length) = (startIndex, count)
        while length > 0 {
            let half = length / 2
            let middle = index(low, offsetBy: half)
            if predicate(self[middle]) {
                length = half
            } else {
                low = index(after: middle)
                length -= half + 1
            }
        }
        return low
    }
}

extension Sequence where Element: Sendable {
    /// Like `map`, with up to `width` transforms under way at once.
    @inlinable package func concurrentMap<Result: Sendable>(
        width: Int = 8, _ transform: @escaping @Sendable (Element) async -> Result
    ) async -> [Result] {
        // For one element, a task would only add a trip to another thread.
        let elements = Array(self)
        if elements.count == 1 { return [await transform(elements[0])] }
        return await withTaskGroup(of: (offset: Int, result: Result).self) { group in
            var finished: [(offset: Int, result: Result)] = []
            for (offset, element) in elements.enumerated() {
                if offset >= width, let next = await group.next() { finished.append(next) }
                group.addTask { (offset, await transform(element)) }
            }
            for await next in group { finished.append(next) }
            return finished.sorted { $0.offset < $1.offset }.map(\.result)
        }
    }
}
