#!/bin/sh
# Checks without a Mac what can be: the bundle that is made around a stand-in binary.
. packaging/macos/bundle.sh

copy_source darwin
echo 'package main; func main() {}' >"$work/stand-in.go"
GOOS=darwin go build -o "$work/flotilla" "$work/stand-in.go"
bundle "$work/flotilla"

service=$(sed -n 's/.*serviceType *= "\(.*\)"/\1/p' game/lan/internal/dnssd/dnssd.go)
python3 - "$app/Contents" "$id" "$version" "$service" <<'PYTHON'
import os, pathlib, plistlib, struct, sys

contents, app_id, version, service = pathlib.Path(sys.argv[1]), *sys.argv[2:]
resources = contents / "Resources"
info = plistlib.loads((contents / "Info.plist").read_bytes())

assert (info["CFBundleIdentifier"], info["CFBundleShortVersionString"]) == (app_id, version)
assert info["NSBonjourServices"] == [service]
assert info["NSLocalNetworkUsageDescription"]
for language in set(info["CFBundleLocalizations"]) - {info["CFBundleDevelopmentRegion"]}:
    assert b"NSLocalNetworkUsageDescription" in (resources / f"{language}.lproj/InfoPlist.strings").read_bytes()
assert os.access(contents / "MacOS" / info["CFBundleExecutable"], os.X_OK)
assert (resources / info["CFBundleIconFile"]).read_bytes().startswith(b"icns")
assert b"fyne.io/fyne" in (resources / "THIRD-PARTY-LICENSES.txt").read_bytes()

# Go's linker records the oldest macOS that its toolchain runs on, in LC_BUILD_VERSION.
binary, at = (contents / "MacOS" / info["CFBundleExecutable"]).read_bytes(), 32
while struct.unpack_from("<I", binary, at)[0] != 0x32:
    at += struct.unpack_from("<I", binary, at + 4)[0]
minor, major = struct.unpack_from("<BH", binary, at + 13)
assert info["LSMinimumSystemVersion"] == f"{major}.{minor}", f"this Go needs macOS {major}.{minor}"
print("The macOS bundle is laid out as its Info.plist says.")
PYTHON
