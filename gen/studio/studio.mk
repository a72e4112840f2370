# `make studio` writes out/studio.html: the whole Studio, in one file that works offline.

STUDIO := $(BUILD)/studio.html
STUDIO_PACKAGES := gen/studio/node_modules/installed
STUDIO_INPUTS := gen/studio/bundle.js LICENSE $(wildcard docs/handouts/*.png docs/examples/*.png) \
	$(shell find gen/studio/app gen/studio/core $(DATA_FOLDERS) -type f 2>/dev/null)

.PHONY: studio studio-tools studio-file

studio: studio-tools
	@$(MAKE) --no-print-directory -j$(JOBS) studio-file

studio-tools:
	@gen/need-packages.sh $(WASM_PACKAGES)
	@command -v npm >/dev/null || gen/need-packages.sh nodejs npm

studio-file: $(STUDIO)

$(STUDIO_PACKAGES): gen/studio/package.json gen/studio/package-lock.json
	@cd gen/studio && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

$(STUDIO): $(STUDIO_INPUTS) $(STUDIO_PACKAGES) $(BUILD)/wasm/studio.mjs
	@node gen/studio/bundle.js $(BUILD)/wasm $@
