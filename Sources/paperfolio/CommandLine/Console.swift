import Foundation

/// Unbuffered lines, so that a program reading through a pipe sees each as it is written.
enum Console {
    static func say(_ line: String) { print(line + "\n") }

    /// Text that has its own line ends.
    static func print(_ text: String) { write(text, to: .standardOutput) }

    static func warn(_ line: String) { write(line + "\n", to: .standardError) }

    private static func write(_ text: String, to stream: FileHandle) {
        // A reader that has gone, such as `head`, is no reason to fail.
        try? stream.write(contentsOf: Data(text.utf8))
    }
}
