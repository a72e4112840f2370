# Each tests/fuzz/NAME.c is a libFuzzer target, seeded from tests/fuzz/seeds/NAME/.
# `make fuzz` runs each for FUZZ_SECONDS; `make fuzz-NAME` runs one. Findings land in out/fuzz/.

FUZZ_SECONDS ?= 600
FUZZERS := $(patsubst tests/fuzz/%.c,fuzz-%,$(wildcard tests/fuzz/*.c))
FUZZ_FLAGS = $(SANITIZE) -fsanitize=fuzzer-no-link -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION \
	-include tests/fuzz/small_bounds.h
MORE_SEEDS_svg := tests/drawings
MORE_SEEDS_picture := tests/bitmaps
MORE_SEEDS_fonts := tests/fonts

# A target's dictionary is the short strings in the code that it is aimed at.
WORDS_dice := gen/dice $(wildcard gen/table/*.c)
WORDS_figures := gen/figure
WORDS_imports := gen/table/import gen/table/read
WORDS_layout := gen/doc
WORDS_looks := gen/doc
WORDS_markdown := gen/markdown
WORDS_notes := gen/markdown/dialect gen/doc
WORDS_records := gen/roll/record
WORDS_studio := gen/studio/binding gen/build
WORDS_svg := gen/draw
WORDS_tables := gen/table/read gen/table/sheet
WORDS_tags := gen/roll/source gen/roll/eval

.PHONY: fuzz fuzzers $(FUZZERS)

fuzz: $(FUZZERS)

fuzzers:
	@gen/need-packages.sh $(BUILD_PACKAGES) clang libclang-rt-dev
	@$(MAKE) --no-print-directory -j$(JOBS) BUILD=out/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' \
		$(FUZZERS:%=out/fuzz/bin/%)

# Entropic scheduling would take half the time, in a program with so many branches.
$(FUZZERS): export ASAN_OPTIONS := intercept_strstr=0:quarantine_size_mb=16:malloc_context_size=0
$(FUZZERS): fuzz-%: fuzzers out/fuzz/%.dict
	@mkdir -p out/fuzz/corpus/$*
	out/fuzz/bin/$@ -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=25 -rss_limit_mb=4096 \
		-entropic=0 -verbosity=0 -print_final_stats=1 -artifact_prefix=out/fuzz/$*- \
		-dict=out/fuzz/$*.dict out/fuzz/corpus/$* $(wildcard tests/fuzz/seeds/$*) $(MORE_SEEDS_$*)

out/fuzz/%.dict: $(SOURCES)
	@mkdir -p $(@D)
	@{ echo '"\x0A"'; grep -rho '"[^"]*"' /dev/null $(WORDS_$*) | \
		grep -E '^"[^\\]{2,20}"$$' | grep -vE '%[a-z.]|\.h"'; } | sort -u | \
		perl -pe 's/[^ -~\n]/sprintf "\\x%02X", ord $$&/ge' >$@

$(BUILD)/bin/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(LIBRARY) | $(DATA_LINKS)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@
