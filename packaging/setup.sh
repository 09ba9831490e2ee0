#!/bin/sh
# Checks that this machine can build Flotilla ("build") or also test it ("test").
# On Debian and Ubuntu it installs what is missing; elsewhere it names it.
set -eu

missing=""
need() { # need PACKAGES CHECK...
	packages=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $packages"
}
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q "$1"; }
has_software_gl() { ls /usr/lib*/dri/*swrast* /usr/lib/*/dri/*swrast* 2>/dev/null | grep -q .; }

case "$(uname -s)" in
Linux)
	need golang-go command -v go
	need "gcc libc6-dev" command -v "${CC:-gcc}"
	need pkg-config command -v pkg-config
	need libgl1-mesa-dev pkg-config --exists gl
	need xorg-dev pkg-config --exists x11 xcursor xrandr xinerama xi xxf86vm
	need libxkbcommon-dev pkg-config --exists xkbcommon
	need libasound2-dev pkg-config --exists alsa
	if [ "$1" = test ]; then
		need xvfb command -v Xvfb
		need xdotool command -v xdotool
		need iproute2 command -v ip
		need libglx-mesa0 has_library libGLX_mesa
		need libgl1-mesa-dri has_software_gl
	fi
	;;
Darwin)
	need "Go (https://go.dev/dl/)," command -v go
	need "Apple's compiler (xcode-select --install)" xcode-select -p
	;;
*)
	need "Go (https://go.dev/dl/)," command -v go
	need "a C compiler (on Windows, MSYS2's mingw-w64-ucrt-x86_64-gcc)" command -v "${CC:-gcc}"
	;;
esac

if [ -n "$missing" ]; then
	if ! command -v apt-get >/dev/null 2>&1; then
		echo "Flotilla needs these first:$missing" >&2
		if [ "$(uname -s)" = Linux ]; then
			cat >&2 <<-NAMES
				Those are Debian's names. Elsewhere:
				  Fedora: dnf install golang gcc mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel libxkbcommon-devel alsa-lib-devel
				          and for the tests: xorg-x11-server-Xvfb xdotool iproute mesa-dri-drivers
				  Arch:   pacman -S go gcc pkgconf mesa libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon alsa-lib
				          and for the tests: xorg-server-xvfb xdotool iproute2
			NAMES
		fi
		exit 1
	fi
	echo "Installing the packages that Flotilla needs:$missing"
	as_root=""
	[ "$(id -u)" = 0 ] || as_root=sudo
	$as_root apt-get update -qq
	# shellcheck disable=SC2086 # one word for each package
	$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi

# From 1.21 on, Go fetches by itself the version that go.mod asks for.
case "$(go env GOVERSION)" in
go1.[0-9] | go1.[0-9].* | go1.1[0-9]* | go1.20*)
	echo "Flotilla needs a newer Go than $(go env GOVERSION): see https://go.dev/dl/" >&2
	exit 1
	;;
esac
