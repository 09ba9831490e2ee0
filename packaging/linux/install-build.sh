#!/bin/sh
# install-build.sh BINARY installs a build as the .tar.xz would install itself.
. packaging/common.sh

[ "$(uname -s)" = Linux ] || fail 'this installs on Linux only; see "make package"'
sh packaging/linux/stage.sh "$1" "$work"
cp packaging/linux/install.sh "$work"
sh "$work/install.sh"
