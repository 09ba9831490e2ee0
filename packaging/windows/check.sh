#!/bin/sh
# check.sh DIR inspects the Windows package in DIR, and plays with it under Wine.
. packaging/common.sh
out=$1

check_size "$out"/flotilla-*-windows-*.zip
unzip -q "$out"/flotilla-*-windows-*.zip -d "$work"
cmp "$work/$name.exe" "$out/$name.exe"
dpkg-deb --extract "$out"/flotilla_*.deb "$work/deb"
x86_64-w64-mingw32-gcc -shared -o "$work/bcryptprimitives.dll" packaging/windows/wine-prng.c -ladvapi32

go test -count=1 -vet=off -v -run TestWindowsPackage ./ui/internal/e2e \
	-args -windows "$work/$name.exe" -linux "$work/deb/usr/bin/flotilla" -wine-prng "$work/bcryptprimitives.dll" -package-version "$version"
