import Foundation

/// Unbuffered lines, so that a program reading through a pipe sees each as it is written.
enum Console {
    /// A message, whose loss is no reason to fail.
    static func say(_ line: String) { _ = send(line + "\n", to: STDOUT_FILENO) }

    static func warn(_ line: String) { _ = send(line + "\n", to: STDERR_FILENO) }

    /// What a command was run to get, with its own line ends. Losing it is a failure, unless the
    /// reader has had enough, as `head` does.
    static func deliver(_ text: String) throws(Failure) {
        guard let code = send(text, to: STDOUT_FILENO), code != EPIPE else { return }
        throw Failure("Standard output: \(String(cString: strerror(code))).")
    }

    /// Asks a terminal twice without showing what is typed, or else takes a line of standard input.
    static func readNewPassword() throws -> String {
        guard isatty(STDIN_FILENO) != 0 else {
            guard let line = readLine() else { throw Failure("Standard input holds no password.") }
            return line
        }
        let typed = ["Password: ", "Again: "].map { (prompt: String) in
            getpass(prompt).map { String(cString: $0) }
        }
        guard let password = typed[0], password == typed[1] else {
            throw Failure("The two passwords differ.")
        }
        return password
    }

    /// - Returns: The `errno` that stopped it, if any did.
    private static func send(_ text: String, to descriptor: Int32) -> Int32? {
        var rest = Array(text.utf8)[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return errno }
            rest = rest.dropFirst(max(count, 0))
        }
        return nil
    }
}
