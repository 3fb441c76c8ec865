import Foundation
import HTTPServing
import MarketData

/// How a ``Site`` is set up. The defaults suit a test: a free port on loopback, and no log.
package struct SiteSettings: Sendable {
    package var database: DatabaseLocation
    package var http = HTTPServer.Configuration()
    /// A folder with one price file for each symbol.
    package var history: URL?
    package var clock: any WallClock = SystemClock()
    /// Takes each line that the operator should see.
    package var log: @Sendable (String) -> Void = { _ in }

    package init(database: DatabaseLocation) { self.database = database }
}
