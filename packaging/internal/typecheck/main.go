// Typecheck checks the types of the module in the working folder, tests included,
// as they would be compiled for other systems, with no C compiler for those.
//
//	typecheck GOOS/GOARCH...
//
// Of other modules it reads the declarations from source, and takes on trust
// the types that they get from C.
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: typecheck GOOS/GOARCH...")
		os.Exit(2)
	}
	debug.SetGCPercent(400) // most of what it allocates stays
	failed := false
	for _, target := range os.Args[1:] {
		checked, err := check(".", target)
		if err != nil {
			fmt.Fprintf(os.Stderr, "For %s:\n%v\n", target, err)
			failed = true
			continue
		}
		fmt.Printf("%d packages and tests have sound types for %s.\n", checked, target)
	}
	if failed {
		os.Exit(1)
	}
}

// listed is what "go list" says of a package.
type listed struct {
	ImportPath, Dir, Name string
	GoFiles, CgoFiles     []string
	ImportMap             map[string]string // to a vendored package, or one that is compiled for a test
	DepOnly               bool
}

// list returns the module's packages, each after all that it imports.
func list(dir, goos, goarch string) (all []listed, err error) {
	cmd := exec.Command("go", "list", "-deps", "-test", "-json=ImportPath,Dir,Name,GoFiles,CgoFiles,ImportMap,DepOnly", "./...")
	var complaints bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=1")
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w\n%s", err, &complaints)
	}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

// importer gives a package those that were checked before it.
type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if other, renamed := i.renamed[path]; renamed {
		path = other
	}
	if p := i.checked[path]; p != nil {
		return p, nil
	}
	return nil, fmt.Errorf("%s was not listed", path)
}

// check returns how many of the module's own packages it checked, and their faults.
func check(dir, target string) (count int, err error) {
	goos, goarch, _ := strings.Cut(target, "/")
	sizes := types.SizesFor("gc", goarch)
	if sizes == nil {
		return 0, fmt.Errorf("%q is not a system and a processor, as darwin/arm64 is", target)
	}
	packages, err := list(dir, goos, goarch)
	if err != nil {
		return 0, err
	}
	positions, checked := token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}
	var faults []string
	for _, p := range packages {
		if p.ImportPath == "unsafe" || p.Name == "main" && strings.HasSuffix(p.ImportPath, ".test") {
			continue
		}
		files, err := parse(positions, p)
		if err != nil {
			return 0, err
		}
		config := types.Config{
			Importer: importer{checked, p.ImportMap}, Sizes: sizes, FakeImportC: true, IgnoreFuncBodies: p.DepOnly,
			Error: func(fault error) {
				if !p.DepOnly {
					faults = append(faults, fault.Error())
				}
			},
		}
		path, _, _ := strings.Cut(p.ImportPath, " ")
		checked[p.ImportPath], _ = config.Check(path, positions, files, nil) // Error has had every fault
		if !p.DepOnly {
			count++
		}
	}
	if len(faults) > 0 {
		slices.Sort(faults) // a package is checked again with its tests
		return count, errors.New(strings.Join(slices.Compact(faults), "\n"))
	}
	return count, nil
}

func parse(positions *token.FileSet, p listed) (files []*ast.File, err error) {
	numbers := map[string]int{}
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(positions, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if slices.Contains(p.CgoFiles, name) {
			numberConstants(file, numbers)
		}
		files = append(files, file)
	}
	return files, nil
}

// numberConstants gives each constant that is copied from C a number of its own.
// With no value, GLFW's keys would all be the same key of a map.
func numberConstants(file *ast.File, numbers map[string]int) {
	for node := range ast.Preorder(file) {
		group, ok := node.(*ast.GenDecl)
		if !ok || group.Tok != token.CONST {
			continue
		}
		for _, spec := range group.Specs {
			values := spec.(*ast.ValueSpec).Values
			for i, value := range values {
				name := types.ExprString(value)
				if _, isName := value.(*ast.SelectorExpr); isName && strings.HasPrefix(name, "C.") {
					numbers[name] = cmp.Or(numbers[name], len(numbers)+1)
					values[i] = &ast.BasicLit{ValuePos: value.Pos(), Kind: token.INT, Value: strconv.Itoa(numbers[name])}
				}
			}
		}
	}
}
