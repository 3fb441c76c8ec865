package struct SignInRequest: Hashable, Codable, Sendable {
    package var name: String
    package var password: String
    /// What the list of credentials calls this device.
    package var label: String?

    package init(name: String, password: String, label: String? = nil) {
        self.name = name
        self.password = password
        self.label = label
    }
}

package struct JoinRequest: Hashable, Codable, Sendable {
    /// The end of an invitation's link.
    package var code: String
    package var name: String
    package var password: String
    /// What the list of credentials calls this device.
    package var label: String?

    package init(code: String, name: String, password: String, label: String? = nil) {
        self.code = code
        self.name = name
        self.password = password
        self.label = label
    }
}

package struct PasswordChange: Hashable, Codable, Sendable {
    package var current: String
    package var new: String

    package init(current: String, new: String) {
        self.current = current
        self.new = new
    }
}
