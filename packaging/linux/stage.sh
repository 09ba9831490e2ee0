#!/bin/sh
# stage.sh BINARY DIR lays out in DIR the files that every Linux install has.
. packaging/common.sh
binary=$1 root=$2
here=packaging/linux share=$root/share

mkdir -p "$root/bin" "$share/applications" "$share/metainfo" "$share/mime/packages" "$share/man/man6" "$share/doc/flotilla"
install -m 755 "$binary" "$root/bin/flotilla"
install -D -m 644 "$icon" "$share/icons/hicolor/512x512/apps/$id.png"
install -D -m 644 assets/icon.svg "$share/icons/hicolor/scalable/apps/$id.svg"
go run ./packaging/licenses/collect -os linux >"$share/doc/flotilla/THIRD-PARTY-LICENSES.txt"

homepage='/@WEBSITE@/d'
[ -z "$website" ] || homepage="s|@WEBSITE@|$website|"
fill $here/metainfo.xml -e "$homepage" -e "s|@DATE@|$(date -u -d "@$(source_date)" +%F)|" >"$share/metainfo/$id.metainfo.xml"
fill $here/entry.desktop >"$share/applications/$id.desktop"
fill $here/mime.xml >"$share/mime/packages/$id.xml"
fill $here/flotilla.6 | gzip -9n >"$share/man/man6/flotilla.6.gz"
