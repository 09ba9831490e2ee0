package lan

import "syscall"

// Winsock has numbers of its own, which package syscall does not name.
const (
	errnoRefused syscall.Errno = 10061
	errnoInUse   syscall.Errno = 10048
	errnoDenied  syscall.Errno = 10013
)
