# "make run" plays and "make test" tests. Each does its own set-up.

LINT_VERSION := v2.15.0
LINT := .tools/$(LINT_VERSION)/golangci-lint
BINARY := flotilla$(if $(filter Windows_NT,$(OS)),.exe)

.PHONY: run build test lint bench screenshots clean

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

lint: $(LINT)
	@sh packaging/setup.sh build
	go vet ./...
	$(LINT) run

$(LINT):
	GOBIN="$(abspath $(dir $@))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# One package at a time, so that no benchmark disturbs another. BENCH picks some.
BENCH := .
bench:
	@sh packaging/setup.sh test
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 60m ./game/... ./ui/internal/e2e

screenshots:
	@sh packaging/setup.sh test
	go test -count=1 -run TestScreenshots ./ui/internal/e2e -args -screenshots "$(abspath docs/img)"

clean:
	rm -rf $(BINARY) .tools
