#!/bin/sh
# Prints the path of the first Go that will do, on the PATH or where installers
# leave one, and fails if there is none. With --any, one that is too old will do.
# From 1.21 on, Go fetches by itself the version that go.mod asks for.
set -u

root=${FLOTILLA_TEST_ROOT:-}
for go in "$(command -v go)" "$root/usr/local/go/bin/go" "${HOME:-}"/sdk/go1*/bin/go "$root"/usr/lib/go-1*/bin/go \
	"$root/snap/bin/go" "$root/opt/homebrew/bin/go"; do
	[ -x "$go" ] || continue
	# Outside the module, since an old Go cannot read go.mod.
	minor=$(cd / && GOTOOLCHAIN=local "$go" version 2>/dev/null | sed -n 's/^go version .*go1\.\([0-9][0-9]*\).*/\1/p')
	if [ "${minor:-0}" -ge 21 ] || [ "${1:-}" = --any ]; then
		echo "$go"
		exit
	fi
done
exit 1
