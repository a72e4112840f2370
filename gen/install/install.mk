# Installing and packaging. The program finds its data in ../share/rollpress, so the whole prefix
# can be moved.

PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)
MAN_PAGE := $(BUILD)/share/man/man1/rollpress.1
RELEASE := rollpress-$(VERSION)
DIST_FILES := gen content templates fonts tests docs out/.gitignore Makefile README.md LICENSE \
	.ci .clang-format .clang-tidy
DEB_FOLDER := $(BUILD)/deb

.PHONY: install uninstall dist deb

$(MAN_PAGE): gen/install/man-page.sh gen/install/rollpress.1.in $(PROGRAM)
	@mkdir -p $(@D)
	@$^ > $@

install: $(PROGRAM) $(MAN_PAGE)
	install -D -m 755 $(PROGRAM) "$(ROOT)/bin/rollpress"
	install -D -m 644 $(MAN_PAGE) "$(ROOT)/share/man/man1/rollpress.1"
	install -D -m 644 gen/install/completion.bash \
		"$(ROOT)/share/bash-completion/completions/rollpress"
	rm -rf "$(ROOT)/share/rollpress" "$(ROOT)/share/doc/rollpress"
	install -d "$(ROOT)/share/rollpress/content" "$(ROOT)/share/doc/rollpress"
	cp -R templates fonts "$(ROOT)/share/rollpress"
	cp -R $(patsubst %/zine.md,%,$(wildcard content/*/zine.md)) "$(ROOT)/share/rollpress/content"
	cp -R README.md LICENSE docs "$(ROOT)/share/doc/rollpress"
	rm -f "$(ROOT)"/share/doc/rollpress/docs/*.mk
	chmod -R u=rwX,go=rX "$(ROOT)/share/rollpress" "$(ROOT)/share/doc/rollpress"

uninstall:
	rm -f "$(ROOT)/bin/rollpress" "$(ROOT)/share/man/man1/rollpress.1" \
		"$(ROOT)/share/bash-completion/completions/rollpress"
	rm -rf "$(ROOT)/share/rollpress" "$(ROOT)/share/doc/rollpress"

dist:
	@mkdir -p $(BUILD)
	tar --exclude=node_modules --sort=name --owner=0 --group=0 --transform 's,^,$(RELEASE)/,' \
		-czf $(BUILD)/$(RELEASE).tar.gz $(DIST_FILES)

deb:
	@gen/need-packages.sh $(BUILD_PACKAGES) dpkg-dev
	@rm -rf $(DEB_FOLDER)
	@$(MAKE) --no-print-directory -s -j$(JOBS) install DESTDIR=$(DEB_FOLDER)/root PREFIX=/usr
	@gen/install/deb.sh $(DEB_FOLDER) $(VERSION)
