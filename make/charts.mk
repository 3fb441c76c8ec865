.PHONY: bench-charts bench-home

bench-charts: build test-packages python-tools ## Time a pan across ten years of a chart
	PAPERFOLIO_BINARY=$(RELEASE_BINARY) PYTHONPATH=Tests/EndToEnd \
		$(PYTHON_BIN)/python Benchmarks/charts/pan.py $(if $(HISTORY),--history "$(HISTORY)")

bench-home: build test-packages python-tools ## Weigh the home page on a phone's first visit
	PAPERFOLIO_BINARY=$(RELEASE_BINARY) PYTHONPATH=Tests/EndToEnd \
		$(PYTHON_BIN)/python Benchmarks/pages/home.py
