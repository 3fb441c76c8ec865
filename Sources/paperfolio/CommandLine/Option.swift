/// A setting, given as `--name VALUE` or else by the variable `PAPERFOLIO_NAME`.
struct Option: Hashable {
    let name: String
    /// What the help calls its value. Nil for a switch, which takes none.
    let placeholder: String?
    let help: String

    init(_ name: String, _ placeholder: String? = nil, help: String) {
        self.name = name
        self.placeholder = placeholder
        self.help = help
    }

    var flag: String { "--\(name)" }

    var variable: String {
        "PAPERFOLIO_" + String(name.uppercased().map { $0 == "-" ? "_" : $0 })
    }
}
