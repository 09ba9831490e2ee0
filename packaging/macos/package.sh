#!/bin/sh
# package.sh DIR builds the app for both kinds of processor, on a Mac.
. packaging/macos/bundle.sh
out=$1

copy_source darwin
for arch in amd64 arm64; do
	GOARCH=$arch run_fyne build --release --output "$work/$arch"
done
lipo -create -output "$work/flotilla" "$work/amd64" "$work/arm64"
bundle "$work/flotilla"

if [ -n "${MACOS_IDENTITY:-}" ]; then
	codesign --force --options runtime --timestamp --sign "$MACOS_IDENTITY" "$app"
	if [ -n "${APPLE_ID:-}" ]; then
		ditto -c -k --keepParent "$app" "$work/notarize.zip"
		xcrun notarytool submit "$work/notarize.zip" --wait --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_PASSWORD"
		xcrun stapler staple "$app"
	fi
else
	codesign --force --sign - "$app" # macOS calls a bundle with no seal at all damaged
fi

lipo "$app/Contents/MacOS/flotilla" -verify_arch x86_64 arm64
plutil -lint "$app/Contents/Info.plist" "$app"/Contents/Resources/*.lproj/InfoPlist.strings
codesign --verify --strict "$app"

# Unlike zip, xz looks back far enough to store the two halves' fonts once.
mkdir -p "$out"
cp -R "$app" "$out"
COPYFILE_DISABLE=1 tar -C "$out" --options xz:compression-level=9 -cJf "$out/flotilla-$version-macos.tar.xz" "$name.app"
