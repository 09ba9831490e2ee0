// Collect prints the licences of everything in a build of Flotilla: Go, the
// modules, the C code that they compile and the fonts that they embed. Run it
// at the top of the source. Further arguments are licence files to add.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
)

func main() {
	log.SetFlags(0)
	system := flag.String("os", runtime.GOOS, "the system that the build is for")
	flag.Parse()
	text, err := collect(*system, ".", flag.Args())
	if err != nil {
		log.Fatal("collecting licences: ", err)
	}
	fmt.Print(text)
}

// goPackage is the part of "go list" that matters here.
type goPackage struct {
	Dir        string
	CgoFiles   []string
	EmbedFiles []string
	Module     *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// linked lists the packages of other modules that a program is built from.
func linked(system, program string) (packages []goPackage, err error) {
	list := exec.Command("go", "list", "-deps", "-tags=release", "-json=Dir,CgoFiles,EmbedFiles,Module", program)
	list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=1"), os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		if p.Module != nil && !p.Module.Main {
			packages = append(packages, p)
		}
	}
	return packages, nil
}
