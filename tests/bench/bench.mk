# `make bench` runs both parts of bench.sh; PART=typst or PART=growth runs one.

.PHONY: bench

bench:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) hyperfine wamerican
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(BUILD)/bench/sample
	@tests/bench/bench.sh $(PROGRAM) $(BUILD)/bench/sample $(BUILD)/bench $(PART)

$(BUILD)/bench/sample: $(BUILD)/obj/tests/bench/sample.o $(LIBRARY)
	$(link_test)

.PHONY: bench-studio

bench-studio: studio-test-tools
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(STUDIO) tests/node_modules
	@$(STUDIO_TEST_ENV) node tests/bench/studio.js
