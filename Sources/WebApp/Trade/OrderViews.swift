import Brokerage
import Presentation

/// The orders that wait, each with Cancel. With none it takes no room.
struct OpenOrders: Markup {
    let orders: [OrderRow]
    let account: Account
    let id: String

    var body: HTML {
        Div(class: "contents", .live(id)) {
            if !orders.isEmpty {
                Group(OrderRow.listTitle) {
                    Ul(class: "list") { for order in orders { row(order) } }
                }
            }
        }
    }

    private func row(_ order: OrderRow) -> HTML {
        Li(class: "order", .live("\(id)-\(order.id)")) {
            A(class: "row", .href(account.url(order.path)), .behavior("sheet")) {
                RowTitle(title: order.title, subtitle: order.terms)
            }
            if order.canCancel {
                ActionForm(account.url(order.cancelPath)) {
                    Button(class: "button small", .aria("label", order.cancelLabel)) {
                        OrderRow.cancel
                    }
                }
            }
        }
    }
}

/// All that is known of one order.
struct OrderReceipt: Markup {
    let order: OrderRow
    let account: Account

    var sheet: Sheet { Sheet(order.title, closesTo: stockPath(order.symbol)) { body } }

    var body: HTML {
        Div(class: "stack", .id("receipt-\(order.id)")) {
            P(class: "card") { order.receipt }
            Dl(class: "list") { FactRows(order.facts) }
            if order.canCancel {
                ActionForm(account.url(order.cancelPath), class: "list") {
                    Button(class: "row destructive") { OrderRow.cancelOrder }
                }
            }
        }
    }
}

extension OrderRow {
    /// The address of its receipt, which opens as a sheet.
    var path: String { "/orders/\(id)" }

    fileprivate var cancelPath: String { path + "/cancel" }
}
