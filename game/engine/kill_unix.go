//go:build unix

package engine

import (
	"os/exec"
	"syscall"
)

// killWithChildren gives the process a group of its own, because a program that
// hangs is often the child of a script.
func killWithChildren(process *exec.Cmd) {
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
}
