// Icons scales a PNG to the sizes of a Linux icon theme.
//
//	icons ICON THEME-DIR NAME
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: icons ICON THEME-DIR NAME")
	}
	if err := writeIcons(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		log.Fatal("icons: ", err)
	}
}

func writeIcons(source, theme, name string) error {
	data, err := os.ReadFile(source)
	if err != nil {
		return err
	}
	icon, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	for _, size := range []int{16, 24, 32, 48, 64, 128, 256, 512} {
		scaled := image.NewRGBA(image.Rect(0, 0, size, size))
		draw.CatmullRom.Scale(scaled, scaled.Rect, icon, icon.Bounds(), draw.Src, nil)
		var encoded bytes.Buffer
		_ = png.Encode(&encoded, scaled) // a buffer takes any write
		dir := filepath.Join(theme, fmt.Sprintf("%dx%d", size, size), "apps")
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name+".png"), encoded.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
