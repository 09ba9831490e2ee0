package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents)([-_][\w-]+)?(\.txt|\.md)?$`)
	fontName    = regexp.MustCompile(`\.[ot]tf$`)
)

func collect(system, program string, extras []string) (string, error) {
	packages, err := linked(system, program)
	if err != nil {
		return "", err
	}
	paths := map[string]string{} // by heading
	for _, p := range packages {
		found := noticesOf(p)
		if !slices.ContainsFunc(found, isLicence) {
			return "", fmt.Errorf("%s has no licence file", p.Module.Path)
		}
		for _, path := range found {
			paths[p.Module.Path+"@"+p.Module.Version+filepath.ToSlash(strings.TrimPrefix(path, p.Module.Dir))] = path
		}
		// Some systems install Go without its licence, which this module shares.
		if p.Module.Path == "golang.org/x/sys" {
			paths["Go and its standard library, "+runtime.Version()] = filepath.Join(p.Module.Dir, "LICENSE")
		}
	}
	for _, path := range extras {
		paths[filepath.Base(filepath.Dir(path))] = path
	}

	var text strings.Builder
	text.WriteString("Flotilla contains the work of others, under the licences below.\n")
	rule := strings.Repeat("=", 78)
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		notice, err := read(paths[heading])
		if err != nil {
			return "", fmt.Errorf("%s: %w", heading, err)
		}
		fmt.Fprintf(&text, "\n%s\n%s\n%s\n\n%s\n", rule, heading, rule, strings.TrimSpace(notice))
	}
	return text.String(), nil
}

func isLicence(path string) bool { return licenceName.MatchString(filepath.Base(path)) }

// noticesOf finds the files that hold a package's terms: the licences in its
// folder and those above, beside its C code and beside what it embeds, and its
// fonts, which state their own.
func noticesOf(p goPackage) (paths []string) {
	dirs := map[string]bool{}
	for dir := p.Dir; len(dir) >= len(p.Module.Dir); dir = filepath.Dir(dir) {
		dirs[dir] = true
	}
	if len(p.CgoFiles) > 0 {
		for _, dir := range children(p.Dir) {
			dirs[dir] = true
		}
	}
	for _, name := range p.EmbedFiles {
		path := filepath.Join(p.Dir, name)
		dirs[filepath.Dir(path)] = true
		if fontName.MatchString(name) {
			paths = append(paths, path)
		}
	}
	for dir := range dirs {
		for _, path := range children(dir) {
			if isLicence(path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

func children(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a file has none
	for _, entry := range entries {
		paths = append(paths, filepath.Join(dir, entry.Name()))
	}
	return paths
}

func read(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil || !fontName.MatchString(path) {
		return string(data), err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", err
	}
	var lines []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if line, err := font.Name(nil, id); err == nil {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n"), nil
}
