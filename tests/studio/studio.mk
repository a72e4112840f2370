# `make test-studio` checks the Studio's scripts, holds both WebAssembly builds to the native bytes,
# and drives the real page in Chromium. `make studio-page-write` runs one file of tests.

STUDIO_TESTS := $(patsubst tests/studio/%.test.js,studio-%, \
	$(filter-out %/npm.test.js,$(wildcard tests/studio/*.test.js)))
STUDIO_TEST_ENV := ROLLPRESS=$(abspath $(PROGRAM)) STUDIO=$(abspath $(BUILD)/studio.html)
STUDIO_SCRIPTS := gen/studio tests/studio $(wildcard tests/bench/*.js)
NODE_TOOLS := gen/studio/node_modules/.bin

.PHONY: test-studio studio-test-tools studio-lint $(STUDIO_TESTS)

test-studio: studio-test-tools
	@$(MAKE) --no-print-directory -j$(JOBS) $(PROGRAM) studio-file studio-lint
	@$(MAKE) --no-print-directory -k -j$(JOBS) --output-sync=target $(STUDIO_TESTS)
	@$(MAKE) --no-print-directory test-npm

studio-test-tools: studio-tools
	@gen/need-packages.sh $(TEST_PACKAGES)
	@command -v chromium >/dev/null || gen/need-packages.sh chromium

# Node finds packages only in or above a script's folder.
tests/node_modules: | gen/studio/node_modules/installed
	@ln -sfn ../gen/studio/node_modules $@

studio-lint: | tests/node_modules
	@$(NODE_TOOLS)/tsc -p gen/studio
	@$(NODE_TOOLS)/eslint --max-warnings 0 -c gen/studio/eslint.config.js $(STUDIO_SCRIPTS)
	@$(NODE_TOOLS)/prettier --config gen/studio/.prettierrc.json --log-level warn --check \
		$(STUDIO_SCRIPTS)

$(STUDIO_TESTS): studio-%: $(PROGRAM) $(BUILD)/studio.html | tests/node_modules
	@$(STUDIO_TEST_ENV) node --test --test-reporter=spec tests/studio/$*.test.js

.PHONY: studio-picture studio-freeze

studio-picture: studio-test-tools $(PROGRAM) $(STUDIO) | tests/node_modules
	@gen/need-packages.sh imagemagick
	@$(STUDIO_TEST_ENV) node tests/studio/picture.js docs

studio-freeze: studio-test-tools $(STUDIO) | tests/node_modules
	@$(STUDIO_TEST_ENV) node tests/studio/freeze.js tests/studio/stored/$(VERSION).json.gz
