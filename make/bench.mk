.PHONY: bench bench-server

bench: bench-server bench-home bench-charts ## Run every benchmark. Takes HISTORY=folder

bench-server: build ## Measure the server beside other programs. Takes ROWS='quotes orders'
	@scripts/install-packages bench
	@scripts/install-tools bench "$(TOOLS)"
	swift build --configuration release --product IndicatorTimer $(SWIFT_FLAGS)
	PAPERFOLIO_BINARY=$(RELEASE_BINARY) PYTHONPATH=Tests/EndToEnd \
		$(TOOLS)/bench/bin/python Benchmarks/run.py $(if $(HISTORY),--history "$(HISTORY)") $(ROWS)
