# `make bench` runs every part of bench.sh; PART=typst, PART=books or PART=growth runs one.

.PHONY: bench

bench:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) hyperfine wamerican
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(BUILD)/bench/sample
	@tests/bench/bench.sh $(PROGRAM) $(BUILD)/bench/sample $(BUILD)/bench $(PART)

$(BUILD)/bench/sample: $(BUILD)/obj/tests/bench/sample.o $(LIBRARY)
	$(link_test)

# `make bench-studio` makes two tables; PART=typst or PART=page makes one.

TYPST_WASM := @myriaddreamin/typst-ts-web-compiler@0.7.0

.PHONY: bench-studio

bench-studio: studio-test-tools
	@gen/need-packages.sh wamerican
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(STUDIO) $(BUILD)/bench/sample tests/node_modules
ifneq ($(PART),page)
	@tests/bench/bench.sh $(PROGRAM) $(BUILD)/bench/sample $(BUILD)/bench texts
	@npm install --prefix $(BUILD)/bench --ignore-scripts --no-audit --no-fund --loglevel=error $(TYPST_WASM)
	@$(STUDIO_TEST_ENV) node tests/bench/wasm.js $(BUILD)/bench
endif
ifneq ($(PART),typst)
	@$(STUDIO_TEST_ENV) node tests/bench/studio.js
endif
