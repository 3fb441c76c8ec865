import DeviceApp
import SwiftUI
import UIKit
import ViewModels

@main
struct PaperfolioApp: App {
    @State private var app = AppModel.onDevice(named: UIDevice.current.model)

    var body: some Scene {
        WindowGroup { RootView(app: app) }
    }
}
