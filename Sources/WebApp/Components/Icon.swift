/// A line drawing on a grid of 24, in the colour and size of the text around it.
struct Icon: Markup, Sendable {
    let path: String
    var isFilled = false

    var filled: Icon { Icon(path: path, isFilled: true) }

    var body: HTML {
        Svg(
            class: isFilled ? "icon filled" : "icon", .attribute("viewBox", "0 0 24 24"),
            .decorative
        ) {
            Path(.attribute("d", path))
        }
    }
}

extension Icon {
    private static let ring = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z"

    static let stocks = Icon(path: "M2.5 17.5l6-6.5 4 4 9-9.5M16 5.5h5.5V11")
    static let markets = Icon(path: "M4 13h3.5v7H4zM10.25 4h3.5v16h-3.5zM16.5 9H20v11h-3.5z")
    static let search = Icon(path: "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15.7 15.7l5 5")
    static let portfolio = Icon(
        path: "M10.5 5a8.3 8.3 0 1 0 8.5 8.5h-8.5zM14 2.5V10h7.5A7.5 7.5 0 0 0 14 2.5z")
    static let account = Icon(
        path: ring + "M12 6.5a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4zM5.7 19c2.8-4 9.8-4 12.6 0")

    static let back = Icon(path: "M15.5 3.5L7 12l8.5 8.5")
    static let forward = Icon(path: "M8.5 4.5L16 12l-7.5 7.5")
    static let up = Icon(path: "M4.5 15.5L12 8l7.5 7.5")
    static let down = Icon(path: "M4.5 8.5L12 16l7.5-7.5")
    static let close = Icon(path: "M6 6l12 12M18 6L6 18")
    static let check = Icon(path: "M4.5 13l5 5.5 10-13")
    static let plus = Icon(path: "M12 4.5v15M4.5 12h15")
    static let minus = Icon(path: "M6 12h12")
    static let grip = Icon(path: "M3.5 7.5h17M3.5 12h17M3.5 16.5h17")
    static let refresh = Icon(path: "M19.5 13a7.5 7.5 0 1 1-7.5-7.5h4M12.5 2L16 5.5 12.5 9")
    static let sort = Icon(path: "M7.5 19.5v-15m-4 4l4-4 4 4M16.5 4.5v15m-4-4l4 4 4-4")
    static let share = Icon(path: "M12 14.5v-12M8.5 6L12 2.5 15.5 6M8.5 9.5H5.5v11.5h13V9.5h-3")
    static let external = Icon(path: "M7 17L17 7M8.5 7H17v8.5")
    static let star = Icon(
        path: "M12 2.8l2.7 6.1 6.7.7-5 4.5 1.4 6.6-5.8-3.4-5.8 3.4 1.4-6.6-5-4.5 6.7-.7z")
    static let rise = Icon(path: "M12 6l7.5 12h-15z", isFilled: true)
    static let fall = Icon(path: "M12 18L4.5 6h15z", isFilled: true)
    static let clock = Icon(path: ring + "M12 6.5V12l3.5 2.5")
    static let warning = Icon(path: "M12 3.5l9.5 16.5h-19zM12 10v4.5M12 17.2v.1")
    static let bolt = Icon(path: "M13.5 2.5L5 13.5h6l-.5 8 8.5-11h-6z")
    static let dice = Icon(
        path:
            "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
    )
    static let lock = Icon(path: "M5.5 10.5h13v10h-13zM8 10.5V7.5a4 4 0 0 1 8 0v3")
    static let tray = Icon(path: "M12 3v11.5M8 10.5l4 4 4-4M4.5 14.5v6h15v-6")
    static let receipt = Icon(path: "M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5")
    static let document = Icon(path: "M5.5 3h8l5 5v13h-13zM13.5 3v5h5M9 13h6M9 16.5h6")
}
