#!/bin/sh
# Installs Flotilla from the folder that this script is in.
#
#   ./install.sh               for this user, or for everyone when run as root
#   ./install.sh --uninstall   undoes that; matches and settings stay
#
# PREFIX chooses another place, and DESTDIR is put before it.
set -eu
umask 022

if [ "$(id -u)" = 0 ]; then prefix=${PREFIX:-/usr/local}; else prefix=${PREFIX:-$HOME/.local}; fi
case $prefix in
/*) ;;
\~/*) prefix=$HOME${prefix#?} ;; # some shells leave it so in "make PREFIX=~/.local"
*) prefix=$PWD/$prefix ;;
esac
root=${DESTDIR:-}$prefix
receipt=$root/share/doc/flotilla/installed.txt

remove() {
	[ -f "$receipt" ] || return 0
	paths=$(sort -r "$receipt") # a folder after what it holds
	rm "$receipt"
	echo "$paths" | while read -r path; do [ -d "$root/$path" ] || rm -f "$root/$path"; done
	refresh
	# A cache that only Flotilla fed goes with it.
	if echo "$paths" | grep -qx share/mime && rmdir "$root/share/mime/packages" 2>/dev/null; then
		rm -r "$root/share/mime"
	fi
	grep -qs = "$root/share/applications/mimeinfo.cache" || rm -f "$root/share/applications/mimeinfo.cache"
	echo "$paths" | while read -r path; do rmdir "$root/$path" 2>/dev/null || true; done # unless others have used it
}

copy() {
	source=$(dirname "$0")
	# The receipt lists the files, and the folders that were not there before.
	paths=$(cd "$source" && find bin share | sort)
	new=$(echo "$paths" | while read -r path; do [ -d "$root/$path" ] || echo "$path"; done)
	mkdir -p "$(dirname "$receipt")"
	echo "$new" >"$receipt"
	echo "$new" | while read -r path; do
		case $path in
		bin/*) install -m 755 "$source/$path" "$root/$path" ;;
		*.desktop) with_full_path <"$source/$path" >"$root/$path" ;;
		*) if [ -d "$source/$path" ]; then mkdir -p "$root/$path"; else install -m 644 "$source/$path" "$root/$path"; fi ;;
		esac
	done
}

# A desktop's PATH often lacks ~/.local/bin.
with_full_path() {
	while read -r line; do
		case $line in Exec=*) line="Exec=\"$prefix/bin/flotilla\" %f" ;; esac
		printf '%s\n' "$line"
	done
}

# The desktop finds the file type and the icon through caches. With DESTDIR they
# are left to whoever installs the result.
refresh() {
	[ -z "${DESTDIR:-}" ] || return 0
	update-mime-database "$root/share/mime" 2>/dev/null || true
	update-desktop-database "$root/share/applications" 2>/dev/null || true
	if [ -f "$root/share/icons/hicolor/icon-theme.cache" ]; then
		gtk-update-icon-cache -qtf "$root/share/icons/hicolor" 2>/dev/null || true
	fi
}

case ${1:-} in
"")
	remove
	copy
	refresh
	echo "Flotilla is installed in $root."
	;;
--uninstall)
	[ -f "$receipt" ] || { echo "Flotilla is not installed in $root." && exit; }
	remove
	echo "Flotilla is removed from $root."
	;;
*)
	echo "usage: $0 [--uninstall]" >&2
	exit 2
	;;
esac
