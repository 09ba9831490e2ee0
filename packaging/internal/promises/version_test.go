//go:build promises && linux

package promises

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// version is a release or today's tree, built.
type version struct {
	release
	source string // the root of its module
	binary string
}

// TestMain builds these.
var (
	today    version
	released []version
)

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, "promises:", err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "flotilla-promises")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	const root = "../../.."
	for _, r := range releases {
		source := filepath.Join(dir, r.name+"-source")
		if err := r.unpack(root, source); err != nil {
			return err
		}
		old, err := build(r, source, dir)
		if err != nil {
			return err
		}
		released = append(released, old)
	}
	today, err = build(release{name: "today"}, root, dir)
	if err != nil {
		return err
	}
	m.Run()
	return nil
}

// unpack writes the release's tree into a new folder.
func (r release) unpack(repository, into string) error {
	archive := into + ".tar"
	if _, err := runTool(repository, "git", "archive", "--prefix", filepath.Base(into)+"/", "--output", archive, r.commit); err != nil {
		return fmt.Errorf("%s is commit %s, which git must have; a shallow clone needs \"git fetch --unshallow\": %w", r.name, r.commit, err)
	}
	_, err := runTool(filepath.Dir(into), "tar", "-xf", archive)
	return err
}

func build(r release, source, into string) (version, error) {
	v := version{release: r, source: source, binary: filepath.Join(into, r.name)}
	_, err := runTool(source, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", v.binary, ".")
	return v, err
}

// runTool returns a program's standard output. Its complaints go into the error.
func runTool(dir, program string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &complaints)
	}
	return string(output), nil
}
