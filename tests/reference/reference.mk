# Each NAME.md here is typeset and compared with NAME.txt, a dump of its pages (see
# tests/support/dump.h). The pages are left in out/reference/: NAME.pdf as it last matched, and
# NAME.new.pdf if it now differs. `make references` remakes the dumps that differ or are missing.

.PHONY: references

unit-reference: export REFERENCE_PAGES := $(abspath $(BUILD)/reference)

references:
	@REFERENCE_REMAKE=1 $(MAKE) --no-print-directory -j$(JOBS) unit-reference
