#!/bin/sh
# Checks that this machine can build Flotilla, and do the other jobs that are
# named: test, page, package, check-linux, check-windows or lint-packaging.
# On Debian and Ubuntu it installs what is missing; elsewhere it names it.
# It says only what it is doing, or else in one message what to do.
set -eu

jobs=" $* "
wanted() { case $jobs in *" $1 "*) ;; *) false ;; esac }

missing=""
need() { # need PACKAGES CHECK...
	packages=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $packages"
}
has_tool() { PATH="$PATH:/sbin:/usr/sbin" command -v "$1"; }
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p | grep -q "$1"; }
has_software_gl() { find /usr/lib*/dri /usr/lib/*/dri -name "*swrast*" 2>/dev/null | grep -q .; }
has_apt() { command -v apt-get >/dev/null 2>&1; }
has_avahi() { PATH="$PATH:/usr/sbin:$avahi/usr/sbin:$avahi/usr/bin" command -v "$1" >/dev/null 2>&1; }
avahi=.tools/avahi

stop() {
	printf '%s\n' "$@" >&2
	exit 1
}

# quietly WHAT-FAILED COMMAND... shows the end of a command's output only if it fails.
quietly() {
	failure=$1
	shift
	output=$("$@" 2>&1 </dev/null) || stop "$failure" "$(echo "$output" | tail -n 8 | sed 's/^/  /')"
}

# apt_has_go reports whether the system offers a Go that will do. Debian 12's will not.
apt_has_go() {
	has_apt || return 1
	minor=$(LC_ALL=C apt-cache policy golang-go 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]*:\)*1\.\([0-9][0-9]*\).*/\2/p')
	[ "${minor:-0}" -ge 21 ]
}

ask_for_go() {
	found="this machine has none"
	if old=$(sh packaging/find-go.sh --any); then
		found="$old is $(cd / && "$old" version 2>/dev/null | cut -d' ' -f3)"
	fi
	how="Install it from https://go.dev/dl/, and run make again."
	[ "$(uname -s)" != Linux ] || how="Download it from https://go.dev/dl/, unpack it with
  sudo rm -rf /usr/local/go && sudo tar -C /usr/local -xzf go1*.linux-*.tar.gz
and run make again, which will find it there."
	stop "Flotilla needs Go 1.21 or later, and $found." "$how"
}

# Go comes first, so that nothing is installed for a build that cannot follow.
if ! sh packaging/find-go.sh >/dev/null; then
	apt_has_go || ask_for_go
	missing=" golang-go"
fi

case "$(uname -s)" in
Linux)
	need "gcc libc6-dev" command -v "${CC:-gcc}"
	# Only for speed, so nobody is sent to fetch it by hand. See the Makefile.
	! has_apt || need clang command -v clang
	need pkg-config command -v pkg-config
	need libgl1-mesa-dev pkg-config --exists gl
	need xorg-dev pkg-config --exists x11 xcursor xrandr xinerama xi xxf86vm
	need libxkbcommon-dev pkg-config --exists xkbcommon
	need libasound2-dev pkg-config --exists alsa
	if wanted test; then
		need chromium command -v chromium
		need zbar-tools command -v zbarimg
		need curl command -v curl
		need xvfb command -v Xvfb
		need xdotool command -v xdotool
		need openbox command -v openbox
		need x11-xkb-utils command -v setxkbmap
		need iproute2 has_tool ip
		need nftables has_tool nft
		need util-linux command -v nsenter
		need dbus-daemon command -v dbus-daemon
		if has_apt; then # for the Avahi that is unpacked below
			need libavahi-core7 has_library libavahi-core
			need libavahi-client3 has_library libavahi-client
			need libdaemon0 has_library libdaemon
			need libgdbm6 has_library libgdbm
			need libcap2 has_library libcap.so
		fi
		need libglx-mesa0 has_library libGLX_mesa
		need libgl1-mesa-dri has_software_gl
	fi
	if wanted package || wanted check-linux; then
		need dpkg-dev command -v dpkg-shlibdeps
		need xz-utils command -v xz
	fi
	if wanted package; then
		need gcc-mingw-w64-x86-64 command -v x86_64-w64-mingw32-gcc
		need zip command -v zip
		need advancecomp command -v advzip
		need perl command -v shasum
		[ -z "${AZURE_SIGNING_PROFILE:-}" ] || { need curl command -v curl && need jq command -v jq; }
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
	need "Apple's compiler (xcode-select --install)" xcode-select -p
	;;
*)
	need "a C compiler (on Windows, MSYS2's mingw-w64-ucrt-x86_64-gcc)" command -v "${CC:-gcc}"
	;;
esac

if wanted page; then
	need "nodejs npm" command -v npm
fi

if [ -n "$missing" ]; then
	if ! has_apt; then
		echo "Flotilla needs these first:$missing" >&2
		if [ "$(uname -s)" = Linux ]; then
			cat >&2 <<-NAMES
				Those are Debian's names. Elsewhere:
				  Fedora: dnf install gcc mesa-libGL-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel libxkbcommon-devel alsa-lib-devel
				          and for the tests: xorg-x11-server-Xvfb xdotool openbox setxkbmap iproute nftables dbus-daemon avahi-tools mesa-dri-drivers chromium zbar npm
				  Arch:   pacman -S gcc pkgconf mesa libxcursor libxrandr libxinerama libxi libxxf86vm libxkbcommon alsa-lib
				          and for the tests: xorg-server-xvfb xdotool openbox xorg-setxkbmap iproute2 nftables dbus avahi chromium zbar npm
			NAMES
		fi
		exit 1
	fi
	as_root=""
	if [ "$(id -u)" != 0 ]; then
		command -v sudo >/dev/null 2>&1 || stop "Flotilla needs some packages. Run this as root, and then make again:" "  apt-get update && apt-get install$missing"
		as_root=sudo
	fi
	echo "Installing the packages that Flotilla needs:$missing"
	# One source that is broken fails the update, and need not stop the rest.
	$as_root sh -c 'apt-get update -qq >/dev/null 2>&1 || true' || stop "Run this as root, and then make again:" "  apt-get install$missing"
	# shellcheck disable=SC2086 # one word for each package
	quietly "They could not be installed:" $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
fi

# Installed, Avahi would start at once on the real network, and again at every boot.
# Unpacked, it runs only where a test starts it, in a namespace.
if wanted test && has_apt && ! { has_avahi avahi-daemon && has_avahi avahi-browse; }; then
	echo "Unpacking Avahi for the tests, into $avahi"
	mkdir -p "$avahi"
	quietly "It could not be fetched; try again after apt-get update:" \
		sh -ec "cd $avahi; apt-get download avahi-daemon avahi-utils; for deb in *.deb; do dpkg-deb --extract \$deb .; rm \$deb; done"
fi

go=$(sh packaging/find-go.sh) || ask_for_go
version=$(sed -n 's/^toolchain go//p' go.mod)
quietly "$go could not fetch Go $version. Install that from https://go.dev/dl/, and run make again. It said:" "$go" list -m
if wanted build && [ ! -e flotilla ] && [ ! -e flotilla.exe ]; then
	echo "The first build fetches Fyne and compiles its OpenGL bindings, which takes a few minutes."
	quietly "Go could not fetch the modules:" "$go" list -deps .
fi
