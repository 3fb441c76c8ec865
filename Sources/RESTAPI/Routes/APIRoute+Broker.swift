import Brokerage
import HTTPServing
import MarketData

extension APIRoute {
    static var accounts: [Self] {
        [
            json(API.accounts) { broker in AccountList(try await broker.accounts()) },
            json(API.markets) { broker in try await broker.markets() },
            json(API.openAccount) { broker, request in try await broker.openAccount(request) },
            json(API.account) { broker, id in try await broker.account(id) },
            json(API.renameAccount) { broker, id, name in
                try await broker.renameAccount(id, to: name)
            },
            custom(API.deleteAccount) { broker, id in
                try await broker.deleteAccount(id)
                return Response(status: .noContent)
            },
            json(API.setFavorites) { broker, id, symbols in
                try await broker.setFavorites(symbols, in: id)
            },
            json(API.addFavorite) { broker, id, symbol in
                try await broker.setFavorite(symbol, true, in: id)
            },
            json(API.removeFavorite) { broker, id, symbol in
                try await broker.setFavorite(symbol, false, in: id)
            },
            json(API.setPositionOrder) { broker, id, symbols in
                try await broker.setPositionOrder(symbols, in: id)
            },
            json(API.advance) { broker, id, move in try await broker.advance(id, move) },
            json(API.activity) { broker, id, query in try await broker.activity(in: id, query) },
            json(API.performance) { broker, id in try await broker.performance(of: id) },
        ]
    }

    static var orders: [Self] {
        [
            custom(API.placeOrder) { broker, id, request in
                let placement = try await broker.place(request, in: id)
                let status: HTTPStatus = placement.isRepeat ? .ok : .created
                return .json(try WireJSON.encode(placement.order), status: status)
            },
            json(API.order) { broker, id, order in try await broker.order(order, in: id) },
            json(API.cancelOrder) { broker, id, order in try await broker.cancel(order, in: id) },
        ]
    }

    static func research(_ encoder: QuoteEncoder) -> [Self] {
        [
            custom(API.quotes) { broker, id, texts in
                let symbols = texts.map(Symbol.init)
                var list = try await broker.quotes(for: symbols.compactMap(\.self), in: id)
                for case (let text, nil) in zip(texts, symbols) {
                    list.failures.append(QuoteFailure(text, .unknownSymbol(text)))
                }
                return .json(try encoder.json(of: list))
            },
            json(API.search) { broker, id, query in
                ListingList(try await broker.search(query, in: id))
            },
            json(API.suggestions) { broker, id, text in
                ListingList(try await broker.suggestions(for: text, in: id))
            },
            json(API.movers) { broker, id, list in try await broker.movers(list, in: id) },
            json(API.profile) { broker, id, symbol in try await broker.profile(of: symbol, in: id)
            },
            json(API.bars) { broker, id, symbol, query in
                try await broker.bars(of: symbol, query, in: id)
            },
            json(API.indicator) { broker, id, symbol, query in
                try await broker.indicator(of: symbol, query, in: id)
            },
            json(API.news) { broker, id, symbol in
                ArticleList(try await broker.news(about: symbol, in: id))
            },
        ]
    }

    static var files: [Self] {
        [
            json(API.previewImport) { broker, source in
                try await broker.previewImport(from: source)
            },
            json(API.importAccount) { broker, request in try await broker.importAccount(request) },
            json(API.refreshStatement) { broker, id in try await broker.refreshStatement(id) },
            custom(API.export) { broker, id, format in
                let file = try await broker.export(id, as: format)
                return .download(file.data, type: format.mediaType, filename: format.fileName)
            },
        ]
    }
}
