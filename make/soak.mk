# The long checks that docs/reliability.md describes. They need Linux.

FUZZ_SECONDS ?= 120
FUZZING := .build/fuzzing
FUZZER := $(FUZZING)/debug/Fuzzer
SANITIZED := .build/threads

.PHONY: soak soak-faults fuzzer fuzz test-threads

soak: soak-faults fuzz test-threads ## Run the fault tests at length, the fuzzers and Thread Sanitizer

soak-faults: debug python-tools
	PAPERFOLIO_BINARY=$(DEBUG_BINARY) PAPERFOLIO_SOAK=1 \
		$(PYTHON_BIN)/pytest Tests/EndToEnd/faults -rP $(PYTEST_FLAGS)

fuzzer: packages
	PAPERFOLIO_FUZZING=1 swift build --product Fuzzer --scratch-path $(FUZZING) \
		--disable-index-store -Xswiftc -sanitize=fuzzer

fuzz: fuzzer ## Fuzz each parser. Takes FUZZ_SECONDS=120, FUZZ_TARGETS=names
	scripts/fuzz $(FUZZER) $(FUZZING) $(FUZZ_SECONDS) $(FUZZ_TARGETS)
