//go:build linux

package imagetest

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

var imageFlag = flag.String("image", "", "the image to test, which `make test-image` gives")

// workDir holds what all the tests share. Each test has a folder in it, where its logs and pictures stay to be looked at.
var workDir = filepath.Join(programtest.Root(), "out/image/test")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run returns the output of a program on this computer, which must succeed.
func run(program string, arguments ...string) string {
	command := exec.Command(program, arguments...)
	command.Dir = programtest.Root()
	output, err := command.CombinedOutput()
	if err != nil {
		panic(program + ": " + err.Error() + "\n" + string(output))
	}
	return string(output)
}

// folderFor empties a test's folder, and skips the test if there is no image.
func folderFor(t *testing.T) string {
	if *imageFlag == "" {
		t.Skip("it takes long, so only `make test-image` runs it")
	}
	dir := filepath.Join(workDir, t.Name())
	must(0, os.RemoveAll(dir))
	must(0, os.MkdirAll(dir, 0o755))
	return dir
}

// toolsDisk holds the agent, BlueZ's maker of virtual adapters, and [noValley].
var toolsDisk = sync.OnceValue(func() string {
	tools := filepath.Join(workDir, "tools")
	if _, err := os.Stat(filepath.Join(tools, "btvirt")); err != nil {
		must(0, os.MkdirAll(tools, 0o755))
		run("mmdebstrap", "--quiet", "--variant=extract", "--include=bluez-test-tools",
			"--extract-hook=copy-out /usr/bin/btvirt '"+tools+"'", "trixie", os.DevNull)
	}
	run("env", "CGO_ENABLED=0", "go", "build", "-o", tools, "./internal/testkit/imagetest/agent")
	run("gcc", "-shared", "-fPIC", "-o", filepath.Join(tools, "no_valley.so"), "internal/testkit/imagetest/testdata/no_valley.c")
	disk := must(os.CreateTemp(workDir, "tools-*.squashfs")).Name()
	run("mksquashfs", tools, disk, "-noappend", "-all-root", "-comp", "lz4")
	must(0, os.Rename(disk, tools+".squashfs")) // a machine of another run may be reading the last
	return tools + ".squashfs"
})

// newerVersion is that of [newerBuild].
const newerVersion = "999.0.0-1"

// newerBuild is the same program as a later version, with [kioskSettings] built in. It returns the path without .img or .update.
var newerBuild = sync.OnceValue(func() string {
	name := filepath.Join(workDir, "pedalvale_"+newerVersion+"_amd64")
	if earlier, err := os.Stat(name + ".img"); err == nil && earlier.ModTime().After(must(os.Stat(*imageFlag)).ModTime()) {
		return name
	}
	settings := filepath.Join(workDir, "kiosk.yaml")
	must(0, os.WriteFile(settings, []byte(kioskSettings), 0o644))
	run("env", "VERSION="+newerVersion, "scripts/image", "bin/pedalvale", workDir, settings)
	return name
})

// stick is the file that stands for a USB stick or a disk.
type stick string

// smallestStick is the least that the manual asks for.
const smallestStick = 4_000_000_000

func writeStick(t *testing.T, image string, bytes int64) stick {
	path := filepath.Join(must(os.MkdirTemp(workDir, "stick")), "stick")
	t.Cleanup(func() { os.RemoveAll(filepath.Dir(path)) })
	run("cp", "--sparse=always", image, path)
	must(0, os.Truncate(path, bytes))
	return stick(path)
}

// newAppliance is a stick with the image on it, and with these settings unless they are empty.
func newAppliance(t *testing.T, settings string) stick {
	s := writeStick(t, *imageFlag, smallestStick)
	if settings != "" {
		s.saveSettings(t, settings)
	}
	return s
}

// newFileStick is a stick as it comes from a shop.
func newFileStick(t *testing.T) stick {
	const bytes = 2_000_000_000
	s := writeStick(t, os.DevNull, bytes)
	partition := exec.Command("/sbin/sfdisk", "--quiet", string(s))
	partition.Stdin = strings.NewReader("start=1MiB, type=c\n")
	must(0, partition.Run())
	run("/sbin/mkfs.vfat", "-F", "32", "-n", "FILES", "--offset=2048", string(s))
	return s
}

// firstPartition names it as mtools does.
func (s stick) firstPartition() string { return string(s) + "@@1M" }

// put copies a file to the first partition, as a laptop would.
func (s stick) put(file, name string) { run("mcopy", "-o", "-i", s.firstPartition(), file, "::"+name) }

func (s stick) files() string { return run("mdir", "-/", "-b", "-i", s.firstPartition(), "::") }

// saveSettings saves them as Notepad does.
func (s stick) saveSettings(t *testing.T, settings string) {
	s.put(programtest.WriteFile(t, "settings.yaml", "\ufeff"+strings.ReplaceAll(settings, "\n", "\r\n")), "settings.yaml")
}
