#!/bin/sh
# package.sh DIR fills DIR with the packages that this system can make.
. packaging/common.sh
out=$1

rm -rf "$out"
echo "Each system's first release build compiles Fyne again, which takes a few minutes."
case "$(uname -s)" in
Linux)
	sh packaging/linux/package.sh "$out"
	sh packaging/windows/package.sh "$out"
	;;
Darwin)
	sh packaging/macos/package.sh "$out"
	;;
*) fail "packages are made on Linux (for Linux and Windows) or on macOS" ;;
esac

cd "$out"
find . -maxdepth 1 -type f | cut -c3- | sort | xargs shasum -a 256 >"$work/sums"
cp "$work/sums" SHA256SUMS
ls -l
