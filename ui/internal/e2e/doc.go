// Package e2e tests and measures the real binary, in a real window under Xvfb.
// It finds things by looking at the screen and reads the files that the program
// saves; the program has no hooks for it.
package e2e
