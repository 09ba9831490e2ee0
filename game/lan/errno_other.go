//go:build !windows

package lan

import "syscall"

const (
	errnoRefused = syscall.ECONNREFUSED
	errnoInUse   = syscall.EADDRINUSE
	errnoDenied  = syscall.EACCES
)
