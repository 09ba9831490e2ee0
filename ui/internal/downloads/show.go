package downloads

import (
	"fmt"
	"net/url"
	"strings"

	"flotilla/ui/internal/toolkit/system"
)

// Show opens a folder in the file manager. It may wait for that to start, so keep
// it off the main goroutine.
func Show(folder string) error { return launch(URL(system.Current(), folder)) }

// URL returns the file URL of an absolute path, as that system reads one.
func URL(on system.OS, path string) string {
	if on != system.Windows {
		return (&url.URL{Scheme: "file", Path: path}).String()
	}
	path = strings.ReplaceAll(path, `\`, "/")
	path = strings.Replace(path, "//?/UNC/", "//", 1)
	path = strings.TrimPrefix(path, "//?/")
	if !strings.HasPrefix(path, "//") { // only a share names its server
		path = "///" + path
	}
	return "file:" + escapeASCII(path)
}

// escapeASCII leaves accents as they are, since Windows does not read escaped
// bytes as UTF-8.
func escapeASCII(path string) string {
	var escaped strings.Builder
	for _, r := range path {
		if r <= ' ' || strings.ContainsRune("#%[]^`{}", r) {
			fmt.Fprintf(&escaped, "%%%02X", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}
