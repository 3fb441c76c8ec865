extension HTML {
    /// The smallest live elements that bring a page showing `old` up to date.
    func changes(since old: HTML) -> [HTML] {
        let before = Dictionary(old.liveElements) { first, _ in first }
        return liveElements.flatMap { id, element -> [HTML] in
            guard let previous = before[id], previous.frame == element.frame else {
                return [element]
            }
            return element.changes(since: previous)
        }
    }

    private var liveElements: [(String, HTML)] {
        parts.compactMap { if case .live(let id, let element) = $0 { (id, element) } else { nil } }
    }

    /// Everything but the contents of the live elements inside.
    private var frame: [Part] {
        parts.map { if case .live(let id, _) = $0 { .live(id: id, HTML()) } else { $0 } }
    }
}
