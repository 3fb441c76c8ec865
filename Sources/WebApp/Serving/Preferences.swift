import HTTPServing
import Presentation

/// How one browser likes its screens. Each choice is a cookie, and a form's field of the same name.
struct Preferences: Sendable {
    static let sortKey = "sort"
    static let sortDirection = "direction"
    static let autoRefresh = "auto-refresh"

    let sort: FavoriteSort
    /// Whether prices update by themselves.
    let autoRefreshes: Bool
    /// Whether the window has room for the list and a stock side by side, as `live.js` last found.
    let isWide: Bool

    init(_ request: Request) {
        sort = FavoriteSort(
            key: request.remembered(Self.sortKey).flatMap(FavoriteSort.Key.init) ?? .default,
            direction: request.remembered(Self.sortDirection).flatMap(FavoriteSort.Direction.init)
                ?? .ascending)
        autoRefreshes = request.remembered(Self.autoRefresh) != "off"
        isWide = request.remembered("wide") == "true"
    }

    static func changing(to form: Parameters) -> Outcome {
        [sortKey, sortDirection, autoRefresh].reduce(.stay()) { outcome, name in
            guard let value = form[name], value.utf8.count <= 20 else { return outcome }
            return outcome.remembering(name, as: value)
        }
    }

    static var unsorting: Outcome { changing(to: [sortKey: "", sortDirection: ""]) }
}
