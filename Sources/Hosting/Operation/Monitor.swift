import Brokerage
import HTTPServing
import Storage

/// The routes that load balancers and Prometheus read.
struct Monitor: Sendable {
    let services: Services
    let streams: StreamLimit
    let metrics = Metrics()

    var health: Route {
        Route(.get, "/healthz") { _ in
            await databaseAnswers()
                ? .text("ok\n")
                : .text("The database does not answer.\n", status: .serviceUnavailable)
        }
    }

    var report: Route {
        Route(.get, "/metrics") { request in
            guard request[Request.CustomerKey.self]?.isOwner ?? true else {
                throw BrokerError(.forbidden, "Only the server's owner can read its metrics")
            }
            var response = Response.text(metrics.report(with: await gauges()))
            response.headers["Content-Type"] = "text/plain; version=0.0.4; charset=utf-8"
            return response
        }
    }

    private func gauges() async -> [Metrics.Gauge] {
        [
            .init(
                name: "build_info", help: "The version that is running.",
                labels: #"{version="\#(Site.version)"}"#, value: 1),
            .init(name: "open_streams", help: "Event streams now open.", value: streams.count),
            .init(
                name: "database_up", help: "Whether the database answers.",
                value: await databaseAnswers() ? 1 : 0),
            .init(
                name: "history_disagreements", help: "Servers with other --history files.",
                value: services.historyWatch.disagreements),
        ]
    }

    private func databaseAnswers() async -> Bool {
        (try? await services.database.read { try $0.rows("SELECT 1 FROM settings LIMIT 1") }) != nil
    }
}
