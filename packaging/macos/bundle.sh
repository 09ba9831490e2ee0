# Wraps a binary as an app. This much needs no Mac.
# shellcheck shell=sh
. packaging/common.sh
app=$work/source/$name.app

# bundle BINARY makes $app, once copy_source has run.
bundle() {
	run_fyne package --os darwin --release --executable "$1"
	fill packaging/macos/Info.plist >"$app/Contents/Info.plist" # Fyne's own says nothing of the network
	cp -R packaging/macos/*.lproj "$app/Contents/Resources"
	cp "$licenses" "$app/Contents/Resources/THIRD-PARTY-LICENSES.txt"
}
