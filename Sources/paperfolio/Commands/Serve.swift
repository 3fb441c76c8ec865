import Foundation
import HTTPServing
import Hosting

struct Serve: Command {
    let name = "serve"
    let summary = "Runs the server and prints its address."
    let options: [Option] = [.host, .port] + Option.storage + [.history]

    func run(_ call: Call) async throws {
        var settings = SiteSettings(database: call.database)
        settings.http.host = call[.host] ?? "127.0.0.1"
        settings.http.port =
            try call.value(of: .port, expected: "a number from 0 to 65535") { UInt16($0) } ?? 8080
        settings.history = call[.history].map { URL(filePath: $0) }
        settings.log = Console.warn

        let signals = StopSignals()
        let site = try await Site(settings)
        Console.say("Paperfolio is at \(site.url)")
        await signals.wait()
        await site.stop()
    }
}

extension Option {
    static let host = Option(
        name: "host", placeholder: "ADDRESS", help: "The address to listen on (default: 127.0.0.1)")
    static let port = Option(
        name: "port", placeholder: "NUMBER", help: "The port; 0 takes a free one (default: 8080)")
    static let history = Option(
        name: "history", placeholder: "DIR",
        help: "A folder with one price file for each symbol, for history accounts")
}
