// Package game holds the rules of Flotilla: cells, fleets, the events of a
// match, the [State] they add up to, and the audit at the end.
//
// A State is built from public events alone, so it can be shown to anyone. A
// [View] adds one seat's own fleet. The package does no I/O, reads no clock,
// starts no goroutine and holds no text for players: refusals are values that
// a screen translates.
//
// Comments cite rules by their numbers in docs/rules.md.
package game
