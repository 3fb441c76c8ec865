import Foundation
import Hosting

@main
enum Program {
    private static let commands: [any Command] = [
        Serve(), Prices(), Holdings(), Doctor(), AddUser(), ResetPassword(), RemoveUser(),
        ListUsers(), AddToken(), Verify(), Backup(), Restore(), Move(),
    ]

    private static var help: String {
        """
        Usage: paperfolio COMMAND [options]

        Follow stocks, and trade them with virtual money.

        Commands:
        \(columns(commands.map { ($0.synopsis, $0.summary) }))

        paperfolio COMMAND --help lists a command's options; paperfolio --version gives the version.
        """
    }

    static func main() async {
        // A closed pipe and a limit on file size are then errors to report, and not fatal.
        for number in [SIGPIPE, SIGXFSZ] { signal(number, SIG_IGN) }
        do {
            try await run(CommandLine.arguments.dropFirst())
        } catch let error as UsageError {
            Console.warn("paperfolio: \(error)\nTry paperfolio --help.")
            exit(2)
        } catch {
            Console.warn("paperfolio: \(error)")
            exit(1)
        }
    }

    private static func run(_ arguments: ArraySlice<String>) async throws {
        let flags = arguments.prefix { $0 != "--" }
        let command = commands.first { arguments.starts(with: words(of: $0)) }
        if flags.contains("--help") || flags.contains("-h") || arguments.first == "help" {
            return Console.say(command?.help ?? help)
        }
        if flags.contains("--version") { return Console.say("paperfolio \(Site.version)") }
        guard let command else {
            let names = commands.map(\.name).joined(separator: ", ")
            let fault = arguments.first.map { "There is no command \"\($0)\"." }
            throw UsageError("\(fault ?? "A command is needed.") The commands are \(names).")
        }
        let call = try Call(
            to: command, arguments: arguments.dropFirst(words(of: command).count),
            environment: ProcessInfo.processInfo.environment)
        try await command.run(call)
    }

    private static func words(of command: any Command) -> [String] {
        command.name.split(separator: " ").map(String.init)
    }
}
