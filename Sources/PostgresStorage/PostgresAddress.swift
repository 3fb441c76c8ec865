import CPostgres
import Foundation

/// A `postgres://` URL, as libpq reads it. Nothing that describes it includes its password.
package struct PostgresAddress: Sendable, CustomStringConvertible, CustomReflectable {
    /// It does not quote the text, any part of which might be a password.
    package struct Invalid: Error, CustomStringConvertible {
        package let description =
            "The database must be a URL like postgres://USER:PASSWORD@HOST:5432/NAME. In a user or"
            + " a password, write @ as %40, / as %2F, % as %25 and a space as %20."
    }

    /// By libpq's keywords.
    let settings: [String: String]

    package init(_ text: String) throws(Invalid) {
        let url = text.trimmingCharacters(in: .whitespacesAndNewlines)
        guard url.hasPrefix("postgres://") || url.hasPrefix("postgresql://"),
            let options = PQconninfoParse(url, nil)
        else { throw Invalid() }
        defer { PQconninfoFree(options) }

        var settings: [String: String] = [:]
        var option = options
        while let keyword = option.pointee.keyword {
            settings[String(cString: keyword)] = option.pointee.val.map { String(cString: $0) }
            option += 1
        }
        // An unescaped @ or / spills the password into parts that libpq's errors quote.
        guard settings["host"]?.contains("@") != true, settings["dbname"]?.contains("@") != true,
            settings["port", default: ""].allSatisfy({ $0.isNumber || $0 == "," })
        else { throw Invalid() }
        self.settings = settings
    }

    /// Such as `db.example.com:5432/paperfolio`.
    package var description: String {
        let port = settings["port"].map { ":\($0)" } ?? ""
        return "\(settings["host"] ?? "localhost")\(port)/\(settings["dbname"] ?? "")"
    }

    package var customMirror: Mirror { Mirror(self, children: ["address": description]) }
}
