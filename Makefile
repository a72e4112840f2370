# `make` builds out/bin/rollpress. `make zines` and `make test` also install what they need.

VERSION := 1.1.0
BUILD ?= out
export SEED ?= salt
CFLAGS ?= -O2 -g
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

BUILD_PACKAGES := gcc libc6-dev pkg-config libhpdf-dev libcmark-gfm-dev \
	libcmark-gfm-extensions-dev libxml2-dev libharfbuzz-dev libfreetype-dev libunistring-dev \
	libutf8proc-dev libxxhash-dev libyaml-dev libjansson-dev libcsv-dev \
	liblodepng-dev libjpeg-dev libwebp-dev libgif-dev liblcms2-dev libdeflate-dev nettle-dev
TEST_PACKAGES := libcmocka-dev libpcre2-dev poppler-utils qpdf ghostscript libxml2-utils time \
	bsdutils librsvg2-bin
LINT_PACKAGES := clang-format clang-tidy shellcheck

MODULES := libcmark-gfm libxml-2.0 harfbuzz harfbuzz-subset freetype2 libutf8proc \
	libxxhash yaml-0.1 jansson libjpeg libwebp libwebpdemux lcms2 libdeflate nettle
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat-security -Wvla
# Debian compiles lodepng as C++, which decorates each name: _Z, its length, itself, its types.
LODEPNG_NAMES := $(shell nm -D "$$($(CC) -print-file-name=liblodepng.so)" 2>/dev/null | \
	awk 'match($$3, /^_Z[0-9]+lodepng_/) { \
		print "-D" substr($$3, RLENGTH - 7, substr($$3, 3, RLENGTH - 10)) "=" $$3 }')
# No fused multiply-add: layout must round alike on every processor.
C_DIALECT := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -ffp-contract=off \
	-DROLLPRESS_VERSION='"$(VERSION)"'
COMPILE_FLAGS := $(C_DIALECT) -pthread -Igen -Itests $(WARNINGS) $(LODEPNG_NAMES) \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(MODULES) 2>/dev/null))
# libharu, libunistring, libcsv, lodepng and giflib come with no pkg-config file.
LIBS := -Wl,--as-needed -lhpdf -lcmark-gfm-extensions -lunistring -lcsv -llodepng -lgif \
	$(shell pkg-config --libs $(MODULES) 2>/dev/null) $(LDLIBS) -lm -pthread

PROGRAM := $(BUILD)/bin/rollpress
LIBRARY := $(BUILD)/librollpress.a
DATA_FOLDERS := content templates fonts
DATA_LINKS := $(DATA_FOLDERS:%=$(BUILD)/share/rollpress/%)
SOURCES := $(filter-out gen/npm/%,$(wildcard gen/*/*.c gen/*/*/*.c))
objects = $(1:%.c=$(BUILD)/obj/%.o)

.PHONY: all packages libraries zines clean
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAM)

packages:
	@gen/need-packages.sh $(BUILD_PACKAGES)

libraries:
	@pkg-config --exists $(MODULES) || \
		{ echo 'Libraries are missing; `make packages` installs or names them.' >&2; exit 1; }

$(BUILD)/obj/%.o: %.c Makefile | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(COMPILE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(LIBRARY): $(call objects,$(filter-out gen/cli/main.c,$(SOURCES)))
	@rm -f $@
	@$(AR) qcs $@ $^

$(PROGRAM): $(call objects,gen/cli/main.c) $(LIBRARY) | $(DATA_LINKS)
	@mkdir -p $(@D)
	@echo "LD $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LIBS) -o $@

# The program looks for its data in ../share/rollpress, in a checkout as when installed.
$(DATA_LINKS):
	@mkdir -p $(@D)
	@ln -sfnr $(@F) $@

zines: packages
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@content/build-all.sh $(PROGRAM) out "$$SEED"

clean:
	find out -mindepth 1 -maxdepth 1 ! -name .gitignore -exec rm -rf {} +

# Other rules depend on the WebAssembly build's files, so it is read first.
include gen/wasm/wasm.mk
include $(filter-out gen/wasm/%,$(wildcard gen/*/*.mk tests/*.mk tests/*/*.mk docs/*.mk))
-include $(wildcard $(BUILD)/obj/*/*/*.d $(BUILD)/obj/*/*/*/*.d)
