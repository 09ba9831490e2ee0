#!/bin/sh
# package.sh DIR cross-builds the .exe, and zips it for download.
. packaging/common.sh
mkdir -p "$1"
out=$(realpath "$1")
exe=$work/source/$name.exe

# The compiler links in MinGW's start-up code.
copy_source windows /usr/share/doc/mingw-w64-common/copyright
CC=x86_64-w64-mingw32-gcc GOARCH=amd64 run_fyne package --os windows --release

if [ -n "${WINDOWS_CERTIFICATE:-}" ]; then
	printf %s "${WINDOWS_CERTIFICATE_PASSWORD:-}" >"$work/password"
	osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass "$work/password" -h sha256 -n "$name" \
		${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$exe" -out "$work/signed.exe"
	mv "$work/signed.exe" "$exe"
fi

cp "$exe" "$out"
cp "$licenses" "$work/THIRD-PARTY-LICENSES.txt"
zip -9 -q -j -X "$out/flotilla-$version-windows-amd64.zip" "$exe" "$work/THIRD-PARTY-LICENSES.txt"
