// Package clocale keeps Fyne from logging an error at start-up under the locale
// C.UTF-8, the default of many servers and containers. That line would come
// before the verdict of "flotilla verify".
//
// Fyne logs from an init function. Go runs this one first, since it orders
// packages by import path and this one imports nothing that Fyne does not.
package clocale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en") // at worst, Fyne logs its line
	}
}
