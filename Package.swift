// swift-tools-version: 6.0

import PackageDescription

/// The modules that build for iOS too. Each imports only those above it.
let portable: [Target] = [
    .target(name: "JSONWriting"),
    .target(name: "MarketData"),
    .target(name: "Indicators", dependencies: ["MarketData"]),
    .target(name: "Trading", dependencies: ["MarketData"]),
    .target(
        name: "Brokerage", dependencies: ["Indicators", "JSONWriting", "MarketData", "Trading"]),
    .target(name: "Imports", dependencies: ["MarketData"]),
    .systemLibrary(name: "CSQLite"),
    .target(name: "Storage", dependencies: ["CSQLite", "JSONWriting", "MarketData", "Trading"]),
    .target(name: "Feeds", dependencies: ["Imports", "MarketData"]),
    .systemLibrary(name: "CCurl"),
    .target(
        name: "Providers",
        dependencies: ["MarketData", .target(name: "CCurl", condition: .when(platforms: [.linux]))]),
    .target(name: "LocalBrokerage", dependencies: ["Brokerage", "Feeds", "Imports", "Storage"]),
    .target(name: "RemoteBrokerage", dependencies: ["Brokerage"]),
    .target(name: "Presentation", dependencies: ["Brokerage"]),
    .target(name: "ViewModels", dependencies: ["Brokerage", "Presentation"]),
    .target(
        name: "DeviceApp",
        dependencies: ["LocalBrokerage", "Providers", "RemoteBrokerage", "ViewModels"]),
]

let server: [Target] = [
    .systemLibrary(name: "CMicroHTTPD", pkgConfig: "libmicrohttpd"),
    .systemLibrary(name: "CZlib"),
    .systemLibrary(name: "CSodium", pkgConfig: "libsodium"),
    .systemLibrary(name: "CPostgres", pkgConfig: "libpq"),
    .systemLibrary(name: "CQREncode", pkgConfig: "libqrencode"),
    .target(name: "PostgresStorage", dependencies: ["CPostgres", "Storage"]),
    .target(name: "Identity", dependencies: ["Brokerage", "CSodium", "Storage"]),
    .target(name: "HTTPServing", dependencies: ["CMicroHTTPD", "CZlib"]),
    .target(name: "RESTAPI", dependencies: ["Brokerage", "HTTPServing"]),
    .target(
        name: "WebApp", dependencies: ["Brokerage", "HTTPServing", "Presentation", "RESTAPI"],
        resources: [.copy("Assets")]),
    .target(
        name: "Hosting",
        dependencies: [
            "Identity", "LocalBrokerage", "PostgresStorage", "Providers", "RESTAPI", "WebApp",
        ]),
    .executableTarget(name: "paperfolio", dependencies: ["CQREncode", "Hosting", "Imports"]),
]

/// The tests of one module, with any other modules that they need.
func tests(of module: String, with others: String...) -> Target {
    .testTarget(
        name: "\(module)Tests",
        dependencies: ([module, "TestSupport"] + others).map { .target(name: $0) })
}

let testing: [Target] = [
    .target(name: "TestSupport", dependencies: ["Trading"], path: "Tests/TestSupport"),
    tests(of: "JSONWriting"),
    tests(of: "MarketData"),
    tests(of: "Indicators"),
    tests(of: "Trading"),
    tests(of: "Imports"),
    tests(of: "Storage", with: "PostgresStorage"),
    tests(of: "Feeds"),
    tests(of: "Providers", with: "HTTPServing"),
    tests(of: "LocalBrokerage"),
    tests(of: "RemoteBrokerage", with: "Hosting"),
    tests(of: "Presentation"),
    tests(of: "ViewModels", with: "DeviceApp", "Hosting"),
    tests(of: "Identity"),
    tests(of: "HTTPServing"),
    tests(of: "RESTAPI", with: "LocalBrokerage"),
    tests(of: "WebApp", with: "LocalBrokerage"),
    tests(of: "Hosting"),
    .executableTarget(
        name: "IndicatorTimer", dependencies: ["Imports", "Indicators"],
        path: "Benchmarks/IndicatorTimer"),
]

/// Links only with libFuzzer, so it is left out unless `make fuzz` asks for it.
let fuzzing: [Target] = [
    .systemLibrary(name: "CFuzzer", path: "Tests/Fuzzing/CFuzzer"),
    .executableTarget(
        name: "Fuzzer", dependencies: ["CFuzzer", "Hosting", "RemoteBrokerage", "TestSupport"],
        path: "Tests/Fuzzing/Fuzzer"),
].filter { _ in Context.environment["PAPERFOLIO_FUZZING"] != nil }

let package = Package(
    name: "Paperfolio",
    platforms: [.iOS(.v18), .macOS(.v15)],
    products: [
        .executable(name: "paperfolio", targets: ["paperfolio"]),
        .library(name: "PaperfolioKit", targets: ["DeviceApp", "Presentation", "ViewModels"]),
    ],
    targets: portable + server + testing + fuzzing
)
