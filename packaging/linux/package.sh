#!/bin/sh
# package.sh DIR [BINARY] writes the .deb and the .tar.xz, by default of a release build.
. packaging/common.sh
out=$1 binary=${2:-}
here=packaging/linux arch=$(dpkg --print-architecture)
maintainer=${MAINTAINER:-"$name maintainers <maintainers@flotilla.invalid>"}
SOURCE_DATE_EPOCH=$(source_date)
export SOURCE_DATE_EPOCH

if [ -z "$binary" ]; then
	binary=$work/flotilla
	copy_source linux
	run_fyne build --release --output "$binary"
fi
mkdir -p "$out" "$work/deb/DEBIAN"
usr=$work/deb/usr
sh $here/stage.sh "$binary" "$usr"

folder=flotilla-$version-linux-$arch
cp -R "$usr" "$work/$folder"
install -m 755 $here/install.sh "$work/$folder"
tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$SOURCE_DATE_EPOCH" -cJf "$out/$folder.tar.xz" "$folder"

# dpkg-shlibdeps reads what the binary links, and wants to be in a source package.
mkdir "$work/debian"
touch "$work/debian/control"
linked=$(cd "$work" && dpkg-shlibdeps -O deb/usr/bin/flotilla)
depends=${linked#shlibs:Depends=}
# GLFW opens these while it runs, whether or not the linker kept them.
for library in libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1; do
	case $depends in *"$library"*) ;; *) depends="$depends, $library" ;; esac
done

doc=$usr/share/doc/flotilla
cp $here/copyright "$doc"
printf 'flotilla (%s) stable; urgency=medium\n\n  * Version %s.\n\n -- %s  %s\n' \
	"$version" "$version" "$maintainer" "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$doc/changelog.gz"
install -D -m 644 $here/lintian-overrides "$usr/share/lintian/overrides/flotilla"
fill $here/control -e "s|@ARCH@|$arch|" -e "s|@MAINTAINER@|$maintainer|" -e "s#@DEPENDS@#$depends#" \
	-e "s|@SIZE@|$(du -sk --apparent-size "$usr" | cut -f1)|" >"$work/deb/DEBIAN/control"
(cd "$work/deb" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$work/deb" "$out/flotilla_${version}_$arch.deb"
