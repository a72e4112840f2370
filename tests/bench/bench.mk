# `make bench` runs both parts of bench.sh; PART=typst or PART=growth runs one. Then it checks
# that each limit is refused within two seconds.

.PHONY: bench

bench:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) hyperfine wamerican
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) $(BUILD)/bench/sample
	@tests/bench/bench.sh $(PROGRAM) $(BUILD)/bench/sample $(BUILD)/bench $(PART)
	@LIMIT_SECONDS=2 $(MAKE) --no-print-directory program-limits

$(BUILD)/bench/sample: $(BUILD)/obj/tests/bench/sample.o $(LIBRARY)
	$(link_test)
