#!/bin/sh
# Checks that this machine can build Flotilla, and do the other jobs that are
# named: test, check-promises, package, check-linux, check-windows or lint-packaging.
# On Debian and Ubuntu it installs what is missing; elsewhere it names it.
set -eu

jobs=" $* "
wanted() { case $jobs in *" $1 "*) ;; *) false ;; esac }

missing=""
need() { # need PACKAGES CHECK...
	packages=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $packages"
}
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q "$1"; }
has_software_gl() { find /usr/lib*/dri /usr/lib/*/dri -name "*swrast*" 2>/dev/null | grep -q .; }

if wanted check-promises && [ "$(uname -s)" != Linux ]; then
	echo "The check against the releases drives real windows under Xvfb, so it needs Linux." >&2
	exit 1
fi

case "$(uname -s)" in
Linux)
	need golang-go command -v go
	need "gcc libc6-dev" command -v "${CC:-gcc}"
	# Only for speed, so nobody is sent to fetch it by hand. See the Makefile.
	! command -v apt-get >/dev/null 2>&1 || need clang command -v clang
	need pkg-config command -v pkg-config
	need libgl1-mesa-dev pkg-config --exists gl
	need xorg-dev pkg-config --exists x11 xcursor xrandr xinerama xi xxf86vm
	need libxkbcommon-dev pkg-config --exists xkbcommon
	need libasound2-dev pkg-config --exists alsa
	if wanted test; then
		need xvfb command -v Xvfb
		need xdotool command -v xdotool
		need openbox command -v openbox
		need x11-xkb-utils command -v setxkbmap
		need iproute2 command -v ip
		need dbus-daemon command -v dbus-daemon
		need libglx-mesa0 has_library libGLX_mesa
		need libgl1-mesa-dri has_software_gl
	fi
	if wanted check-promises; then
		need git command -v git
	fi
	if wanted package || wanted check-linux; then
		need dpkg-dev command -v dpkg-shlibdeps
		need xz-utils command -v xz
	fi
	if wanted package; then
		need gcc-mingw-w64-x86-64 command -v x86_64-w64-mingw32-gcc
		need zip command -v zip
		need perl command -v shasum
		[ -z "${WINDOWS_CERTIFICATE:-}" ] || need osslsigncode command -v osslsigncode
	fi
	if wanted check-linux; then
		need desktop-file-utils command -v desktop-file-validate
		need appstream command -v appstreamcli
		need shared-mime-info command -v update-mime-database
		need lintian command -v lintian
	fi
	if wanted check-windows; then
		need "wine wine64" command -v wine
		need unzip command -v unzip
		need python3 command -v python3
	fi
	if wanted lint-packaging; then
		need shellcheck command -v shellcheck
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
				          and for the tests: xorg-x11-server-Xvfb xdotool openbox setxkbmap iproute mesa-dri-drivers
				  Arch:   pacman -S go gcc pkgconf mesa libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon alsa-lib
				          and for the tests: xorg-server-xvfb xdotool openbox xorg-setxkbmap iproute2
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
