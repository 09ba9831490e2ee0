# "make run" plays and "make test" tests. Each does its own set-up.

LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
FYNE_VERSION := v1.7.4
export FYNE := .tools/$(FYNE_VERSION)/fyne
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/$(ACTIONLINT_VERSION)/actionlint
BINARY := flotilla$(if $(filter Windows_NT,$(OS)),.exe)
PREFIX ?= /usr/local
export PREFIX DESTDIR

.PHONY: run build test lint linter soak monkey bench screenshots clean
.PHONY: install uninstall package check-packages check-linux-package lint-packaging

run: build
	./$(BINARY) $(ARGS)

build:
	@sh packaging/setup.sh build
	@test -f $(BINARY) || echo "The first build compiles Fyne and its OpenGL bindings, which takes a few minutes."
	go build -ldflags='-s -w' -o $(BINARY) .

# The race detector runs where the goroutines are. Under ui it would compile Fyne
# a second time. No result is cached, since some tests build and run the binary.
test:
	@sh packaging/setup.sh test
	go test -count=1 ./...
	go test -count=1 -race ./game/match/... ./game/store/... ./game/lan/...

lint: linter
	@sh packaging/setup.sh build
	go vet ./...
	$(LINT) run

linter: $(LINT)

$(LINT):
	GOBIN="$(abspath $(dir $@))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

soak:
	go test -count=1 -timeout 60m -run TestSimulated ./game/lan -args -matches 10000

# The race detector has Fyne compiled again, and the whole takes a quarter of an hour.
monkey:
	@sh packaging/setup.sh test
	go test -count=1 -timeout 90m -v -run Monkey ./ui/internal/e2e -args -monkey 10000

# One package at a time, so that no benchmark disturbs another. BENCH picks some.
BENCH := .
bench:
	@sh packaging/setup.sh test
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 60m ./game/... ./ui/internal/e2e

screenshots:
	@sh packaging/setup.sh test
	go test -count=1 -run TestScreenshots ./ui/internal/e2e -args -screenshots "$(abspath docs/img)"

# docs/packaging.md describes the rest.
install: build
	sh packaging/linux/install-build.sh $(BINARY)

uninstall:
	sh packaging/linux/install.sh --uninstall

package: $(FYNE)
	@sh packaging/setup.sh package
	sh packaging/package.sh dist

check-packages: package
	@sh packaging/setup.sh test check-linux check-windows
	sh packaging/linux/check.sh dist
	sh packaging/windows/check.sh dist
	sh packaging/macos/check-bundling.sh

# Packs the binary of "make build", since a release build compiles Fyne again,
# and packs it loosely, which is quicker.
check-linux-package: build
	@sh packaging/setup.sh test check-linux
	rm -rf dist/trial
	XZ_OPT=-1 DPKG_DEB_COMPRESSOR_LEVEL=1 sh packaging/linux/package.sh dist/trial $(BINARY)
	sh packaging/linux/check.sh dist/trial

lint-packaging: $(ACTIONLINT)
	@sh packaging/setup.sh lint-packaging
	shellcheck -x .ci/run packaging/*.sh packaging/*/*.sh
	$(ACTIONLINT)

$(FYNE):
	GOBIN="$(abspath $(dir $@))" go install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)

$(ACTIONLINT):
	GOBIN="$(abspath $(dir $@))" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

clean:
	rm -rf $(BINARY) .tools dist
