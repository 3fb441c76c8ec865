import Brokerage
import Foundation
import ViewModels

/// Keeps the settings as JSON. If they cannot be written, they hold until the app ends.
final class SettingsFile: SettingsStore {
    private let file: URL

    var settings: Settings {
        didSet {
            if settings != oldValue {
                try? WireJSON.encode(settings).write(to: file, options: .atomic)
            }
        }
    }

    init(folder: URL) {
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        file = folder.appending(path: "settings.json")
        settings = (try? WireJSON.decode(from: Data(contentsOf: file))) ?? Settings()
    }
}
