// Package networks tests discovery on networks as people have them: with
// firewalls, Avahi, adapters that lead nowhere, and IPv6 alone. Each machine is a
// set of Linux namespaces, so no packet leaves the test.
package networks
