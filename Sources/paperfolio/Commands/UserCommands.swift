import Brokerage
import Identity
import MarketData

struct AddUser: Command {
    let name = "user add"
    let operands = ["NAME"]
    let options = Option.storage
    let summary = "Adds a user, with a password from a prompt or standard input."

    func run(_ call: Call) async throws {
        let registry = Registry(database: try await call.database.open(), clock: SystemClock())
        let user = try await registry.addUser(
            named: call.operands[0], password: Console.readNewPassword())
        Console.say("Added \(user.name)\(user.isOwner ? ", the owner" : "").")
    }
}

struct ResetPassword: Command {
    let name = "user reset"
    let operands = ["NAME"]
    let options = Option.storage
    let summary = "Sets a user's password, and revokes their sessions and tokens."

    func run(_ call: Call) async throws {
        try await call.registry().resetPassword(of: call.operands[0], to: Console.readNewPassword())
        Console.say("Set the password of \(call.operands[0]), who is now signed out everywhere.")
    }
}

struct RemoveUser: Command {
    let name = "user remove"
    let operands = ["NAME"]
    let options = Option.storage
    let summary = "Removes a user with all of their accounts."

    func run(_ call: Call) async throws {
        try await call.registry().removeUser(named: call.operands[0])
        Console.say("Removed \(call.operands[0]).")
    }
}

struct ListUsers: Command {
    let name = "user list"
    let options = Option.storage
    let summary = "Prints the users' names, the owner's first."

    func run(_ call: Call) async throws {
        for user in try await call.registry().users() { try Console.deliver(user.name + "\n") }
    }
}

struct AddToken: Command {
    private static let label = Option(
        "label", "TEXT", help: "What the user's list of tokens calls it")

    let name = "token add"
    let operands = ["NAME"]
    let options = Option.storage + [label]
    let summary = "Prints a new API token for a user."

    func run(_ call: Call) async throws {
        let grant = try await call.registry().addToken(
            for: call.operands[0], label: call[Self.label])
        try Console.deliver(grant.token + "\n")
    }
}

extension Call {
    fileprivate func registry() async throws -> Registry {
        Registry(database: try await existingDatabase(), clock: SystemClock())
    }
}
