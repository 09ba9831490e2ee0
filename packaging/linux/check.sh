#!/bin/sh
# check.sh DIR validates the Linux packages in DIR, and plays a match with them.
. packaging/common.sh
deb=$(realpath "$1"/flotilla_*.deb) tarball=$(realpath "$1"/flotilla-*-linux-*.tar.xz)
usr=$work/deb/usr

check_size "$deb" "$tarball"
lintian --allow-root --fail-on error,warning "$deb"
apt-get install --simulate --no-install-recommends -qq "$deb" >/dev/null
dpkg-deb --extract "$deb" "$work/deb"

complaints=$(desktop-file-validate "$usr/share/applications/$id.desktop" 2>&1) || true
[ -z "$complaints" ] || fail "$complaints"
# Newer validators ask for a web page, and there is none until FyneApp.toml names one.
metainfo=$usr/share/metainfo/$id.metainfo.xml
appstreamcli validate --no-net "$metainfo" ||
	appstreamcli validate --no-net --override=url-homepage-missing=info "$metainfo"
cp -R "$usr/share/mime" "$work/mime"
XDG_DATA_HOME=$work update-mime-database "$work/mime"
grep -q ':application/x-flotilla:\*\.flotilla$' "$work/mime/globs2" || fail "the file type is not registered"
[ -s "$usr/share/icons/hicolor/scalable/apps/$id.svg" ] || fail "the icon is missing"
grep -q '^fyne.io/fyne' "$usr/share/doc/flotilla/THIRD-PARTY-LICENSES.txt" || fail "the licences are missing"

# The .tar.xz installs the same program, and takes away all that it brought.
tar -C "$work" -xf "$tarball"
installer=$work/$(basename "$tarball" .tar.xz)/install.sh
export DESTDIR="$work/a root" PREFIX="/opt/my games"
"$installer"
cmp "$DESTDIR$PREFIX/bin/flotilla" "$usr/bin/flotilla"
desktop-file-validate "$DESTDIR$PREFIX/share/applications/$id.desktop"
"$installer" --uninstall
rmdir "$DESTDIR$PREFIX"
# Without DESTDIR it also updates the desktop's caches.
export DESTDIR="" PREFIX="$work/home"
"$installer"
grep -q flotilla "$PREFIX/share/mime/globs2" || fail "the installer did not register the file type"
"$installer" --uninstall
rmdir "$PREFIX"

go test -count=1 -vet=off -v -run TestLinuxPackage ./ui/internal/e2e -args -linux "$usr/bin/flotilla"
