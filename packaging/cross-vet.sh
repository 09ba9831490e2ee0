#!/bin/sh
# cross-vet.sh SYSTEM vets for another system, tests included, every package that
# needs no C compiler: those that import nothing of Fyne.
set -eu
export GOOS="$1" CGO_ENABLED=0

packages=$(go list -e -f '{{.ImportPath}} {{.Deps}} {{.TestImports}} {{.XTestImports}}' ./... | grep -v 'fyne\.io/' | cut -d' ' -f1)
# shellcheck disable=SC2086 # one word for each package
go vet $packages
