// Package setup tests what "make run" does before it builds, on made-up machines
// whose Go, apt and compiler are shell scripts.
package setup
