# `make bench-devil` times the Patient Devil solver; DEVIL_DEALS sets how many deals.
# `make bench-devil-page` measures the 52-deal web page in Chromium.

DEVIL_DEALS ?= 1000000

.PHONY: bench-devil bench-devil-page

bench-devil: $(PROGRAM)
	@tests/bench/devil.sh $(PROGRAM) $(DEVIL_DEALS)

bench-devil-page: $(PROGRAM) | tests/node_modules
	@command -v chromium >/dev/null || gen/need-packages.sh chromium
	@$(PROGRAM) build devil --seed salt --set deals=52 --template book --format html \
		--out $(BUILD)/bench --name devil
	@echo '<p>For comparison' >$(BUILD)/bench/blank.html
	@node tests/bench/devil-page.js $(addprefix $(BUILD)/bench/,devil.html blank.html)
