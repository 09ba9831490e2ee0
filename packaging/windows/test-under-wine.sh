#!/bin/sh
# Runs under Wine the tests of the packages that call Windows themselves.
. packaging/common.sh

mkfifo "$work/display"
Xvfb -displayfd 3 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
read -r display <"$work/display"
export DISPLAY=":$display" WINEPREFIX="$work/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=" LC_ALL=C.UTF-8
trap 'wineserver --kill || true; kill "$server"; rm -rf "$work"' EXIT

mkdir -p "$work/home"
HOME=$work/home wine wineboot --init >/dev/null 2>&1
x86_64-w64-mingw32-gcc -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" packaging/windows/wine-prng.c -ladvapi32
GOOS=windows CGO_ENABLED=0 go test -count=1 -timeout 5m -exec wine -run TestWindows ./ui/native
