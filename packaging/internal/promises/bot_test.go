//go:build promises && linux

package promises

import "slices"

// anyLoopbackPort also keeps a program from announcing and browsing.
const anyLoopbackPort = "127.0.0.1:0"

func (v version) startBot(data folder, args ...string) *process {
	data.t.Helper()
	return start(data.t, nil, v.binary, slices.Concat([]string{"bot", "--data-dir", data.path, "--listen", anyLoopbackPort}, args)...)
}

// startHost starts a bot that hosts, or resumes as host, and returns where it listens.
func (v version) startHost(data folder, args ...string) (host *process, address string) {
	data.t.Helper()
	host = v.startBot(data, append([]string{"--host"}, args...)...)
	return host, host.await(`hosting at (\S+)\n`)
}

// startGuest starts a bot that joins, or resumes as guest.
func (v version) startGuest(data folder, address string, args ...string) *process {
	data.t.Helper()
	return v.startBot(data, append([]string{"--join", address}, args...)...)
}
