import Brokerage
import Foundation
import HTTPServing
import Presentation

// What a browser needs to install the app and to open it with no server.
extension Pages {
    static let manifestPath = "/manifest.webmanifest"

    var installationRoutes: [Route] {
        [
            Route(.get, Self.manifestPath) { _ in
                .data(try JSONEncoder().encode(manifest), type: "application/manifest+json")
            },
            Route(.get, "/service-worker.js") { _ in
                .data(Data(try serviceWorker.utf8), type: "text/javascript; charset=utf-8")
            },
            Route(.get, "/favicon.ico") { _ in .redirect(to: assets.url("icons/icon-192.png")) },
        ]
    }

    private var manifest: Manifest {
        let pictures = [192, 512].map {
            Manifest.Picture(
                src: assets.url("icons/icon-\($0).png"), sizes: "\($0)x\($0)",
                purpose: "any maskable")
        }
        let drawing = Manifest.Picture(
            src: assets.url("icons/icon.svg"), sizes: "any", purpose: "any")
        return Manifest(icons: pictures + [drawing])
    }

    private var serviceWorker: String {
        get throws {
            let files =
                [assets.url(Assets.stylesheet), assets.url("icons/icon.svg")]
                + assets.urls(in: "scripts")
            let release = Release(
                version: assets.version, files: files,
                doorways: [Self.signInPath, SecurityPage.signOutPath, InvitationLink.pathPrefix])
            let json = String(decoding: try WireJSON.encode(release), as: UTF8.self)
            return "self.release = \(json);\n" + assets.text(of: "service-worker.js")
        }
    }
}

/// What the service worker is told.
private struct Release: Encodable {
    let version: String
    let files: [String]
    /// The starts of the paths at which the user may change.
    let doorways: [String]
}

private struct Manifest: Encodable {
    struct Picture: Encodable {
        let src: String
        let sizes: String
        let purpose: String
    }

    enum CodingKeys: String, CodingKey {
        case name, description, display, icons
        case start = "start_url"
        case background = "background_color"
    }

    let name = Wording.appName
    let description = Wording.tagline
    let display = "standalone"
    let start = "/"
    /// Of the launch screen, on which the icon stands.
    let background = "#10161e"
    let icons: [Picture]
}
