package downloads

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"flotilla/ui/internal/toolkit/system"
)

var windowsURLs = map[string]string{
	`C:\Users\Ana\Downloads`:         "file:///C:/Users/Ana/Downloads",
	`D:\`:                            "file:///D:/",
	`C:\Users\Zoë 李\Téléchargements`: "file:///C:/Users/Zoë%20李/Téléchargements",
	`C:\100%41 #1 {a}`:               "file:///C:/100%2541%20%231%20%7Ba%7D",
	`\\server\my share\Año`:          "file://server/my%20share/Año",
}

func TestAFoldersURLIsAsEachSystemReadsIt(t *testing.T) {
	for path, want := range windowsURLs {
		assert.Equal(t, want, URL(system.Windows, path))
	}
	assert.Equal(t, "file:///C:/long", URL(system.Windows, `\\?\C:\long`))
	assert.Equal(t, "file://server/long", URL(system.Windows, `\\?\UNC\server\long`))

	for _, on := range []system.OS{system.Linux, system.MacOS} {
		assert.Equal(t, "file:///home/Zo%C3%AB/100%2541%20%231%3F%5C", URL(on, `/home/Zoë/100%41 #1?\`))
	}
}
