# `make bench-pictures` measures zines of 24-megapixel photographs, which it makes first.

.PHONY: bench-pictures

bench-pictures:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) imagemagick
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM)
	@tests/bench/pictures.sh $(PROGRAM) $(BUILD)/bench/pictures
