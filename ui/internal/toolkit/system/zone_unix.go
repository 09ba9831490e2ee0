//go:build unix

package system

import (
	"os"
	"time"
)

// Zone returns the system's time zone as it is set now, whereas [time.Local] is read
// only once. It reads a file, so keep it off the main goroutine.
func Zone() *time.Location {
	if _, chosen := os.LookupEnv("TZ"); chosen {
		return time.Local
	}
	data, _ := os.ReadFile("/etc/localtime") // nothing is no zone
	if zone, err := time.LoadLocationFromTZData("", data); err == nil {
		return zone
	}
	return time.Local
}
