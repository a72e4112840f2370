# `make bench-devil` checks the Patient Devil solver against its targets; DEVIL_DEALS sets how many.

DEVIL_DEALS ?= 1000000

.PHONY: bench-devil

bench-devil: $(PROGRAM)
	@tests/bench/devil.sh $(PROGRAM) $(DEVIL_DEALS)
