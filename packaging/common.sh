# What the packaging scripts share. They run at the top of the source.
# shellcheck shell=sh disable=SC2034 # each script uses some of these
set -eu
umask 022

detail() { sed -n "s/^ *$1 *= *//p" FyneApp.toml | tr -d '"'; }
name=$(detail Name)
id=$(detail ID)
version=$(detail Version)
build=$(detail Build)
icon=$(detail Icon)
website=$(detail Website)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

fail() {
	echo "$0: $*" >&2
	exit 1
}

# source_date prints when the source was last changed, in seconds.
source_date() { git log -1 --format=%ct 2>/dev/null || date +%s; }

# fill TEMPLATE [SED-ARGUMENT...] prints a template with the app's details in it.
fill() {
	template=$1
	shift
	sed -e "s|@NAME@|$name|g" -e "s|@ID@|$id|g" -e "s|@VERSION@|$version|g" -e "s|@BUILD@|$build|g" "$@" "$template"
}

# copy_source SYSTEM [LICENCE-FILE...] makes the copy that a release is built in.
# The fyne command writes into the source, and so must not see the real one.
copy_source() {
	mkdir "$work/source"
	tar --exclude=node_modules -cf - go.mod go.sum main.go FyneApp.toml assets game ui packaging | tar -C "$work/source" -xf -
	go run ./packaging/licenses/collect -os "$@" >"$licenses"
}
licenses=$work/source/packaging/licenses/collected.txt

# run_fyne ARGUMENT... runs the fyne command in that copy.
run_fyne() (
	fyne=$PWD/${FYNE:?is set by make}
	cd "$work/source"
	"$fyne" "$@"
)

# check_size FILE... holds downloads to their limit.
check_size() {
	for download; do
		bytes=$(wc -c <"$download")
		[ "$bytes" -lt 15000000 ] || fail "$download has $bytes bytes, and the limit is 15 MB"
	done
}
