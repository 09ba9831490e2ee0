//go:build !unix

package engine

import "os/exec"

// killWithChildren has no process groups here, so only the program itself is killed.
func killWithChildren(*exec.Cmd) {}
