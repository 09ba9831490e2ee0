# "make run" plays and "make test" tests. Each does its own set-up.

LINT_VERSION := 2.12.2
LINT := .tools/lint-$(LINT_VERSION)/bin/golangci-lint
FYNE_VERSION := v1.7.4
export FYNE := .tools/$(FYNE_VERSION)/fyne
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/$(ACTIONLINT_VERSION)/actionlint
PAGE_TOOLS := ui/web/node_modules/.package-lock.json
BINARY := flotilla$(if $(filter Windows_NT,$(OS)),.exe)
PREFIX ?= /usr/local
export PREFIX DESTDIR

# A Go that is off the PATH, or behind one that is too old, is put first. Recipes
# name it in full, since the make of macOS looks commands up in the PATH it was given.
FOUND_GO := $(shell sh packaging/find-go.sh)
GO := go
ifneq ($(FOUND_GO),$(shell command -v go))
ifneq ($(FOUND_GO),)
GO := "$(FOUND_GO)"
export PATH := $(shell dirname "$(FOUND_GO)"):$(PATH)
endif
endif

# gcc takes many times as long as clang over the OpenGL bindings. The set-up may
# install clang, so this is looked up afresh for each target.
ifeq ($(origin CC) $(shell uname -s),default Linux)
export CC = $(shell command -v clang >/dev/null && echo clang || echo gcc)
endif

.PHONY: run build test lint long soak monkey bench screenshots clean
.PHONY: install uninstall package check-packages check-linux-package lint-packaging

run: build
	./$(BINARY) $(ARGS)

needs-%:
	@sh packaging/setup.sh $*

build: needs-build
	$(GO) build -ldflags='-s -w' -o $(BINARY) .

# No result is cached, since some tests build and run the binary. Vetting is left
# to "make lint". By default the race detector sleeps a second as each process ends.
test: needs-test $(PAGE_TOOLS)
	$(GO) test -count=1 -vet=off ./...
	FLOTILLA_TEST_KEYS=macos $(GO) test -count=1 -vet=off -skip EveryScreenFits ./ui/internal/app ./ui/internal/screens/...
	packages=$$(sh packaging/race-packages.sh) && GORACE=atexit_sleep_ms=0 $(GO) test -count=1 -vet=off -race $$packages

# The linter caches findings with their full paths, so checkouts must not share a cache.
lint: needs-lint $(LINT) $(PAGE_TOOLS)
	npm --prefix ui/web run --silent lint
	$(GO) vet -tags long ./...
	GOLANGCI_LINT_CACHE="$(abspath .tools/lint-cache)" $(LINT) run --build-tags long

# These check the page for phones. Building and playing need no Node.
$(PAGE_TOOLS): ui/web/package-lock.json | needs-page
	npm --prefix ui/web ci --silent --ignore-scripts --no-audit --no-fund

# conda-forge has it ready built, which saves minutes.
$(LINT):
	micromamba create -q -y -p "$(abspath $(dir $@)..)" -c conda-forge golangci-lint=$(LINT_VERSION) 2>/dev/null || \
		GOBIN="$(abspath $(dir $@))" $(GO) install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)

# The checks that play thousands of games: every test in a file named long*_test.go.
# LONG picks some, and ARGS=-short plays a twenty-fifth of the games.
LONG = $(shell sed -n 's/^func \(Test[A-Za-z0-9_]*\).*/^\1$$/p' $$(find game -name 'long*_test.go') | paste -sd '|' -)
long: needs-long
	$(GO) test -count=1 -tags long -timeout 6h -v -run '$(LONG)' $(sort $(dir $(shell find ./game -name 'long*_test.go'))) $(ARGS)

# Each half keeps to one core. The filter drops the lines of each seed that passes.
soak: needs-soak
	$(MAKE) -j2 soak-Table soak-Evenings

soak-%:
	$(GO) test -count=1 -timeout 120m -v -run TestSimulated$* ./game/lan -args -matches 10000 -evenings 10000 | \
		awk '/^ *(=== RUN|--- PASS)/ { next } { print } /^ok/ { ok = 1 } END { exit !ok }'

# The race detector has Fyne compiled again, which adds some minutes to the first run.
monkey: needs-test
	$(GO) test -count=1 -vet=off -timeout 30m -v -race ./ui/internal/monkey -args -monkey 6000
	$(GO) test -count=1 -vet=off -timeout 30m -v -run 'Monkey|ClickThatSlips' ./ui/internal/e2e -args -monkey 1000 -slips 200

# One package at a time, so that no benchmark disturbs another. BENCH picks some.
# The long ones under game take a sample, and BENCHTIME=10x gives them their full size.
BENCH := .
BENCHTIME := 1x
bench: needs-test
	$(GO) test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime $(BENCHTIME) -timeout 60m ./game/... ./ui/web ./ui/internal/e2e

screenshots: needs-test
	$(GO) test -count=1 -run TestScreenshots ./ui/internal/e2e -args -screenshots "$(abspath docs/img)"

# docs/contributing.md describes the rest.
install: build
	sh packaging/linux/install-build.sh $(BINARY)

uninstall:
	sh packaging/linux/install.sh --uninstall

package: needs-package $(FYNE)
	sh packaging/package.sh dist

check-packages: package needs-test needs-check-linux needs-check-windows
	sh packaging/linux/check.sh dist
	sh packaging/windows/check.sh dist
	sh packaging/macos/check-bundling.sh

# Packs the binary of "make build", since a release build compiles Fyne again,
# and packs it loosely, which is quicker.
check-linux-package: build needs-test needs-check-linux
	rm -rf dist/trial
	XZ_OPT=-1 DPKG_DEB_COMPRESSOR_LEVEL=1 sh packaging/linux/package.sh dist/trial $(BINARY)
	sh packaging/linux/check.sh dist/trial

lint-packaging: needs-lint-packaging $(ACTIONLINT)
	shellcheck -x .ci/run packaging/*.sh packaging/*/*.sh
	$(ACTIONLINT)
	$(GO) run ./packaging/internal/typecheck windows/amd64 darwin/amd64 darwin/arm64
	sh packaging/cross-vet.sh windows
	sh packaging/cross-vet.sh darwin

$(FYNE):
	GOBIN="$(abspath $(dir $@))" $(GO) install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)

$(ACTIONLINT):
	GOBIN="$(abspath $(dir $@))" $(GO) install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

clean:
	rm -rf $(BINARY) .tools dist ui/web/node_modules
