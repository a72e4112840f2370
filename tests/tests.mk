# Each tests/unit/NAME.c and tests/program/NAME.c is one cmocka program. `make unit-NAME` or
# `make program-NAME` runs one of them.

UNIT_TESTS := $(patsubst tests/unit/%.c,unit-%,$(wildcard tests/unit/*.c))
PROGRAM_TESTS := $(patsubst tests/program/%.c,program-%,$(wildcard tests/program/*.c))
SUPPORT := $(BUILD)/libsupport.a
C_FILES := $(wildcard gen/*/*.[ch] gen/*/*/*.[ch] tests/*/*.[ch])
SCRIPTS := .ci/run $(wildcard gen/*.sh gen/*/*.sh content/*.sh tests/*.sh tests/*/*.sh)
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test run-tests test-sanitized test-threads test-current lint format
.PHONY: $(UNIT_TESTS) $(PROGRAM_TESTS)

test:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) --output-sync=target run-tests

# The sanitizer's own strstr measures the whole text at each call, which makes scans quadratic.
test-sanitized: export ASAN_OPTIONS := intercept_strstr=0
test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=out/sanitized CFLAGS='$(SANITIZE)'

test-threads:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) --no-print-directory -j$(JOBS) program-print_run BUILD=out/threads \
		CFLAGS='-O1 -g -fsanitize=thread'

# `make test-current ONLY=unit-doc` runs one test.
test-current:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@MAKEFLAGS=-j$(JOBS) tests/current.sh out/current $(ONLY)

run-tests: $(PROGRAM_TESTS) $(UNIT_TESTS)

$(UNIT_TESTS) $(PROGRAM_TESTS): %: $(BUILD)/tests/%
	@$<

$(PROGRAM_TESTS): $(PROGRAM)

$(SUPPORT): $(call objects,$(wildcard tests/support/*.c))
	@rm -f $@
	@$(AR) qcs $@ $^

define link_test
@mkdir -p $(@D)
@$(CC) $(CFLAGS) $(LDFLAGS) $^ -lcmocka -lpcre2-8 $(LIBS) -o $@
endef

$(BUILD)/tests/unit-%: $(BUILD)/obj/tests/unit/%.o $(SUPPORT) $(LIBRARY) | $(DATA_LINKS)
	$(link_test)

$(BUILD)/tests/program-%: $(BUILD)/obj/tests/program/%.o $(SUPPORT) $(LIBRARY) | $(DATA_LINKS)
	$(link_test)

lint:
	@gen/need-packages.sh $(BUILD_PACKAGES) $(TEST_PACKAGES) $(LINT_PACKAGES)
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck $(SCRIPTS)
	@shellcheck --shell bash gen/install/completion.bash
	@tests/layers.sh
	@$(MAKE) --no-print-directory -k -j$(JOBS) $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))

# `make tidy/gen/base/str.c` checks one file.
tidy/%:
	@report=$$(clang-tidy --quiet $* -- $(COMPILE_FLAGS) 2>&1) || { echo "$$report"; exit 1; }

format:
	@clang-format -i $(C_FILES)
