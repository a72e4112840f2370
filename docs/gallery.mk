# `make gallery` remakes the ready-made handouts under docs/, and the README's pictures of them.

GAMES := $(patsubst content/%/zine.md,%,$(wildcard content/*/zine.md))

.PHONY: gallery

gallery:
	@gen/need-packages.sh $(BUILD_PACKAGES) poppler-utils
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@mkdir -p docs/handouts
	set -e; for game in $(GAMES); do \
		pdf=$$($(PROGRAM) build $$game --seed salt --template handout --edition gm --format pdf \
			--out $(BUILD)/gallery); \
		cp "$$pdf" docs/handouts/$$game.pdf; \
		pdftoppm -png -gray -singlefile -r 60 "$$pdf" docs/handouts/$$game; \
	done
