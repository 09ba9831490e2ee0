#!/bin/sh
# Lists the packages that "make test" runs under the race detector: those that
# start goroutines, share memory between them, or are called back on the
# goroutines of a match or a table. Packages that need Fyne are left out, since
# the detector would have it compiled a second time.
set -eu

concurrent='^[[:space:]]*go [[:alpha:]_]|\.Go\(|AfterFunc\(|"sync(/atomic)?"|"flotilla/game/(match|lan)"'

# Test files do not count here, or the real-window tests would all run twice.
packages=$(go list -f '{{.ImportPath}}{{range .GoFiles}} {{.}}{{end}}' ./...)
fyne_users=$(go list -test -f '{{.ImportPath}} {{.Deps}}' ./... | grep 'fyne\.io/' | cut -d' ' -f1 | sed 's/\.test$//')

echo "$packages" | while read -r package files; do
	if [ -z "$files" ] || echo "$fyne_users" | grep -qxF "$package"; then
		continue
	fi
	# shellcheck disable=SC2086 # one word for each file
	if (cd "./${package#flotilla}" && grep -qE "$concurrent" $files); then
		echo "$package"
	fi
done
