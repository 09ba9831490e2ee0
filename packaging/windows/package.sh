#!/bin/sh
# package.sh DIR cross-builds the .exe, and zips it for download.
. packaging/common.sh
mkdir -p "$1"
out=$(realpath "$1")
exe=$work/source/$name.exe

# The compiler links in MinGW's start-up code.
copy_source windows /usr/share/doc/mingw-w64-common/copyright
# The page for phones speaks only HTTP/1, and the download has no room to spare.
CC=x86_64-w64-mingw32-gcc GOARCH=amd64 run_fyne package --os windows --release --tags nethttpomithttp2

[ -z "${AZURE_SIGNING_PROFILE:-}" ] || sh packaging/windows/sign.sh "$exe"

cp "$exe" "$out"
cp "$licenses" "$work/THIRD-PARTY-LICENSES.txt"
zip -9 -q -j -X "$out/flotilla-$version-windows-amd64.zip" "$exe" "$work/THIRD-PARTY-LICENSES.txt"
advzip --recompress -3 --quiet "$out/flotilla-$version-windows-amd64.zip" # still a plain zip, and smaller
