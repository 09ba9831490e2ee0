// Package promises checks today's tree against every release: the exported
// names, discovery, play on the LAN, and what each has stored for the other. It
// drives both sides as real binaries, on loopback, or for discovery in network
// namespaces.
//
// The tests need the git history, so they are behind the build tag "promises".
// "make check-promises" runs them.
//
// A new release is one more value in releases. A new check is a test that ranges
// over released, and starts programs with the methods of version.
package promises
