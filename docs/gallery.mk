# `make gallery` remakes the ready-made handouts under docs/, and the pictures of them, of the modules and of the examples.

GAMES := $(patsubst content/%/zine.md,%,$(wildcard content/*/zine.md))

EXAMPLE_SEED := quay

# Two pages of a PDF as one picture: the file, the first page, ppi, how they join, the picture's name.
example-picture = pdftoppm -png -r $(3) -f $(2) -l $$(($(2) + 1)) $(BUILD)/gallery/$(1) $(BUILD)/gallery/$(5) \
	&& convert $(BUILD)/gallery/$(5)-*.png -bordercolor gray70 -border 1 $(4) +dither -colors 128 -strip \
		docs/examples/$(5).png

.PHONY: gallery

gallery:
	@gen/need-packages.sh $(BUILD_PACKAGES) poppler-utils imagemagick
	@$(MAKE) --no-print-directory -j$(JOBS) all
	@mkdir -p docs/handouts
	set -e; for game in $(GAMES); do \
		pdf=$$($(PROGRAM) build $$game --seed salt --template handout --edition gm --format pdf \
			--out $(BUILD)/gallery); \
		cp "$$pdf" docs/handouts/$$game.pdf; \
		pdftoppm -singlefile -r 60 "$$pdf" | convert - +dither -colors 48 -strip docs/handouts/$$game.png; \
	done
	gen/manual-figures.sh $(PROGRAM) $(BUILD)/gallery/figures
	@mkdir -p docs/examples
	set -e; for example in spread pamphlet cards; do \
		$(PROGRAM) build templates/examples/$$example --seed $(EXAMPLE_SEED) --format pdf \
			--out $(BUILD)/gallery --name $$example; \
	done
	set -e; for module in barrow marches; do \
		$(PROGRAM) build $$module --seed salt --edition gm --format pdf --out $(BUILD)/gallery --name $$module; \
	done
	$(call example-picture,barrow.pdf,10,90,+append,barrow)
	$(call example-picture,marches.pdf,18,90,+append,marches)
	$(call example-picture,spread.pdf,4,110,+append,spread)
	$(call example-picture,pamphlet.trifold.pdf,1,60,-append,pamphlet)
	$(call example-picture,cards.pdf,3,60,+append,cards)
