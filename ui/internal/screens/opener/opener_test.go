package opener_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"flotilla/ui/internal/route"
	"flotilla/ui/internal/toolkit/input"
	"flotilla/ui/internal/toolkit/motion"
	"flotilla/ui/internal/uitest"
)

func TestAFileIsFoundAndOpenedByKeyboard(t *testing.T) {
	folder := filepath.Join(uitest.WithDownloads(t), "From Zoë")
	require.NoError(t, os.CopyFS(folder, os.DirFS("../../../../game/record/testdata/format1")))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o600))
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyO)
		p.Press(input.Down, input.Enter)
		p.Sees("The folder above classic.flotilla")
		assert.NotContains(t, p.Reads(), "notes")
		p.Enter()
		p.Sees("Try this shot")
		p.Press(input.Escape, input.Backspace)
		p.Sees("The folder above From Zoë")
		p.Press(input.Escape)
		p.On(route.Home{})
	})
}

func TestAPathCanBeTyped(t *testing.T) {
	uitest.WithDownloads(t)
	folder, err := filepath.Abs("../../../../game/record/testdata/format1")
	require.NoError(t, err)
	uitest.Play(t, motion.Off, func(p *uitest.Player) {
		p.Ctrl(fyne.KeyO)
		p.On(route.Opener{})
		p.Type("nowhere\n")
		p.Sees("there is no such file")
		assert.Equal(t, "nowhere", p.Box("Or type").Text)
		p.Fill("Or type", `"`+folder+`"`+"\n")
		p.Sees("classic.flotilla")
		p.Type("classic.flotilla\n")
		p.On(route.Review{})
	})
}
