import Foundation

/// Unbuffered lines, so that a program reading through a pipe sees each as it is written.
enum Console {
    static func say(_ line: String) { print(line + "\n") }

    /// Text that has its own line ends.
    static func print(_ text: String) { write(text, to: .standardOutput) }

    static func warn(_ line: String) { write(line + "\n", to: .standardError) }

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

    private static func write(_ text: String, to stream: FileHandle) {
        // A reader that has gone, such as `head`, is no reason to fail.
        try? stream.write(contentsOf: Data(text.utf8))
    }
}
