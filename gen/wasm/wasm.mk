# `make wasm` builds the core for a browser's worker: out/wasm/studio.mjs and studio.wasm.

WASM_DIR := $(BUILD)/wasm
# Several checkouts may share this folder.
WASM_LIBRARIES ?= $(WASM_DIR)/libraries
# The linker's optimiser: -O1 links in a moment, and makes a larger file.
WASM_OPT ?= -O2

WASM_PACKAGES := $(BUILD_PACKAGES) emscripten dpkg-dev xz-utils
WASM_SOURCE_PACKAGES := cmark-gfm freetype giflib harfbuzz jansson lcms2 libcsv libdeflate \
	libharu libjpeg-turbo libunistring libwebp libxml2 libyaml lodepng nettle utf8proc xxhash

# The compiler is called as emcc would call it, since starting emcc takes longer than most files.
# Given a wrapper, emcc would list the compiler among its flags.
WASM_CC = $(eval WASM_CC := $(EM_COMPILER_WRAPPER) clang-$(shell em-config CLANG_ADD_VERSION) \
	$(shell env -u EM_COMPILER_WRAPPER emcc --cflags))$(WASM_CC)
WASM_TARGET := -ffp-contract=off -mbulk-memory -mnontrapping-fptoint -msign-ext
# The caller supplies the .wasm, so the script needs neither its own address nor Node's modules.
# A failed allocation throws, since some libraries would carry on and give another result.
WASM_LINK := NODE_PATH=/usr/share/nodejs BINARYEN_CORES=$(JOBS) emcc $(WASM_OPT) $(WASM_TARGET) \
	-sWASM_BIGINT -sMODULARIZE -sDYNAMIC_EXECUTION=0 -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
	-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sABORTING_MALLOC -sFILESYSTEM=0 \
	-sENVIRONMENT=web -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0

# A set of libraries is named for its recipe, so that it is stale by content and not by date.
WASM_RECIPE := gen/wasm/fetch.sh gen/wasm/headers.sh gen/wasm/libraries.make
WASM_SET := $(abspath $(WASM_LIBRARIES))/$(firstword \
	$(shell echo $(WASM_SOURCE_PACKAGES) $(WASM_TARGET) | cat - $(WASM_RECIPE) | cksum))
WASM_ARCHIVE := $(WASM_SET)/libraries.a
WASM_LICENCES := $(WASM_DIR)/licences/README.txt

wasm_objects = $(1:%.c=$(WASM_DIR)/obj/%.o)
WASM_CORE := $(call wasm_objects,$(filter-out gen/cli/% gen/studio/%,$(SOURCES)))
WASM_BINDING := $(call wasm_objects,$(wildcard gen/studio/binding/*.c))
WASM_EXPORTS = $(shell sed -En 's/^[a-z].*\b(studio_[a-z_]+).*/_\1,/p' \
	gen/studio/binding/binding.h | tr -d '\n')_malloc,_free

.PHONY: wasm wasm-files

wasm:
	@gen/need-packages.sh $(WASM_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) wasm-files

wasm-files: $(WASM_DIR)/studio.mjs

$(WASM_SET)/fetched:
	@gen/wasm/fetch.sh $(@D)/sources $(WASM_SOURCE_PACKAGES)
	@gen/wasm/headers.sh $(@D)/sources $(@D)
	@touch $@

$(WASM_ARCHIVE): $(WASM_SET)/fetched
	@echo "CC the libraries, in $(@D)"
	@$(MAKE) --no-print-directory -C $(@D) -f $(CURDIR)/gen/wasm/libraries.make \
		WASM_COMPILE='$(WASM_CC) $(WASM_TARGET)'

$(WASM_LICENCES): gen/wasm/licences.sh $(WASM_SET)/fetched
	@$< $(WASM_SET)/sources $(@D) $(VERSION)

$(WASM_DIR)/obj/%.o: %.c Makefile gen/wasm/wasm.mk $(WASM_SET)/fetched
	@mkdir -p $(@D)
	@echo "CC $< for WebAssembly"
	@$(WASM_CC) $(WASM_TARGET) $(C_DIALECT) -Igen -isystem $(WASM_SET)/include $(WARNINGS) \
		-O2 $(WASM_FLAGS) $(filter -W%,$(CFLAGS)) -MMD -MP -c $< -o $@

$(WASM_DIR)/studio.mjs: $(WASM_ARCHIVE) $(WASM_BINDING) $(WASM_CORE) $(WASM_LICENCES)
	@echo "LD $@"
	@$(WASM_LINK) $(filter %.o,$^) $(WASM_ARCHIVE) --no-entry -o $@ \
		-sEXPORTED_FUNCTIONS=$(WASM_EXPORTS)

-include $(wildcard $(WASM_DIR)/obj/*/*/*.d $(WASM_DIR)/obj/*/*/*/*.d)
