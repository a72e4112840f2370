# `make npm` packs the command line, as WebAssembly, for Node: out/rollpress-VERSION.tgz.

NPM_DIR := $(BUILD)/npm
NPM_PACKAGE := $(BUILD)/rollpress-$(VERSION).tgz
NPM_OBJECTS := $(patsubst %.c,$(BUILD)/wasm/obj/%.o,$(wildcard gen/cli/*.c) gen/npm/node.c)
NPM_SCRIPTS := $(wildcard gen/npm/*.js)
NPM_GAMES := $(patsubst %/zine.md,%,$(wildcard content/*/zine.md))

.PHONY: npm

npm:
	@gen/need-packages.sh $(WASM_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) $(NPM_PACKAGE)

$(NPM_OBJECTS): WASM_FLAGS := -include gen/npm/node.h

# What node.h declares is undefined until worker.js supplies it.
$(NPM_DIR)/core.mjs: $(WASM_ARCHIVE) $(NPM_OBJECTS) $(WASM_CORE) gen/npm/npm.mk
	@mkdir -p $(@D)
	@echo "LD $@"
	@$(WASM_LINK) $(filter %.o,$^) $(WASM_ARCHIVE) -o $@ -sINVOKE_RUN=0 \
		-sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0 \
		-sEXPORTED_FUNCTIONS=_main,_malloc,___errno_location \
		-sEXPORTED_RUNTIME_METHODS=callMain,ENV,UTF8ToString

$(NPM_PACKAGE): TREE := $(NPM_DIR)/package
$(NPM_PACKAGE): $(NPM_DIR)/core.mjs $(NPM_SCRIPTS) gen/npm/package.json $(WASM_LICENCES) \
		$(shell find $(NPM_GAMES) templates fonts docs README.md -type f)
	@rm -rf $(TREE)
	@mkdir -p $(TREE)/bin $(TREE)/share/rollpress/content
	@cp $(NPM_SCRIPTS) $(NPM_DIR)/core.wasm $(TREE)/bin
	@cp $< $(TREE)/bin/core.js
	@sed 's/"0.0.0"/"$(VERSION)"/' gen/npm/package.json > $(TREE)/package.json
	@cp -R templates fonts $(TREE)/share/rollpress
	@cp -R $(NPM_GAMES) $(TREE)/share/rollpress/content
	@cp -R README.md LICENSE docs $(dir $(WASM_LICENCES)) $(TREE)
	@tar --sort=name --owner=0 --group=0 --mode=u=rwX,go=rX --exclude='*.mk' -czf $@ \
		-C $(NPM_DIR) package
	@echo $@
