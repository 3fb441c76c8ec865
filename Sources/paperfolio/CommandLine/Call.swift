/// What a command was given: its operands, and its options from the arguments or the environment.
struct Call {
    let environment: [String: String]
    /// As many as the command declares.
    private(set) var operands: [String] = []
    private var values: [Option: String] = [:]

    init(
        to command: some Command, arguments: ArraySlice<String>, environment: [String: String]
    ) throws(UsageError) {
        self.environment = environment
        var rest = arguments
        while let argument = rest.popFirst() {
            if argument == "--" {
                operands += rest
                break
            } else if argument.hasPrefix("-") {
                try read(option: argument, of: command, from: &rest)
            } else {
                operands.append(argument)
            }
        }
        // An empty one is most likely a shell variable that was not set.
        if let missing = command.operands.dropFirst(operands.prefix(while: { !$0.isEmpty }).count)
            .first
        {
            throw UsageError("\(command.name) needs a \(missing).")
        }
        if let surplus = operands.dropFirst(command.operands.count).first {
            throw UsageError("\(command.name) does not take \"\(surplus)\".")
        }
    }

    /// The option's value, if it has one. An empty variable counts as unset.
    subscript(option: Option) -> String? {
        values[option] ?? environment[option.variable].flatMap { $0.isEmpty ? nil : $0 }
    }

    /// The option's value as `parse` reads it. `expected` completes "must be …".
    func value<Value>(
        of option: Option, expected: String, parse: (String) -> Value?
    ) throws(UsageError) -> Value? {
        guard let text = self[option] else { return nil }
        guard let value = parse(text) else {
            let source = values[option] == nil ? option.variable : option.flag
            throw UsageError("\(source) must be \(expected), not \"\(text)\".")
        }
        return value
    }

    func isOn(_ option: Option) throws(UsageError) -> Bool {
        let words = ["true": true, "1": true, "yes": true, "false": false, "0": false, "no": false]
        return try value(of: option, expected: "true or false") { words[$0.lowercased()] } ?? false
    }

    func count(_ option: Option) throws(UsageError) -> Int? {
        try value(of: option, expected: "a number from 1 to 1000000000") {
            Int($0).flatMap { (1...1_000_000_000).contains($0) ? $0 : nil }
        }
    }

    private mutating func read(
        option argument: String, of command: some Command, from rest: inout ArraySlice<String>
    ) throws(UsageError) {
        let flag = argument.prefix { $0 != "=" }
        guard let option = command.options.first(where: { $0.flag == flag }) else {
            throw UsageError("\(command.name) has no option \(flag).")
        }
        let value: String? =
            if flag != argument {
                String(argument[flag.endIndex...].dropFirst())
            } else if option.placeholder == nil {
                "true"
            } else if rest.first?.hasPrefix("--") == false {
                rest.removeFirst()
            } else {
                nil
            }
        guard let value, !value.isEmpty else { throw UsageError("\(flag) needs a value.") }
        values[option] = value
    }
}
