// Package programtest builds the program and runs it for tests, as a user
// would, with folders of its own in place of the user's.
package programtest

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Root returns the top of the source tree.
func Root() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "..")
}

// SharedFile returns the path of outside test data, and skips the test if it is absent.
func SharedFile(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", "data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("outside test data ../shared/data/%s is absent", name)
	}
	return path
}

// WriteFile puts text in a new file of the given name, and returns its path.
func WriteFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// Flavour is a way of building the program.
type Flavour struct {
	name, env, tags, ending string
	// runner runs a program for another processor.
	runner string
}

// The flavours: for a compute server, as riders get it, with a virtual pad inside, and for processors that fuse a product and a sum.
var (
	NoCgo      = Flavour{name: "nocgo", env: "CGO_ENABLED=0"}
	Full       = Flavour{name: "full", env: "CGO_ENABLED=1"}
	VirtualPad = Flavour{name: "virtualpad", env: "CGO_ENABLED=1", tags: "virtualpad"}
	AMD64v3    = Flavour{name: "amd64v3", env: "CGO_ENABLED=0 GOARCH=amd64 GOAMD64=v3", runner: emulatorFor("amd64", "qemu-x86_64")}
	ARM64      = Flavour{name: "arm64", env: "CGO_ENABLED=0 GOARCH=arm64", runner: emulatorFor("arm64", "qemu-aarch64")}
)

// The flavours for a laptop. Use [UnderWine] for the first. The second can only be built.
var (
	windows = Flavour{name: "windows", env: "CGO_ENABLED=0 GOOS=windows GOARCH=amd64", runner: "wine", ending: ".exe"}
	MacOS   = Flavour{name: "macos", env: "CGO_ENABLED=0 GOOS=darwin GOARCH=arm64"}
)

func emulatorFor(arch, emulator string) string {
	if arch == runtime.GOARCH {
		return ""
	}
	return emulator
}

var builds sync.Map // Flavour to func() (string, error)

func (f Flavour) build() (string, error) {
	// A fixed path lets go build skip the link when nothing changed.
	path := filepath.Join(Root(), "bin", "test", f.name, "pedalvale"+f.ending)
	build := exec.Command("go", "build", "-tags", f.tags, "-o", path, "./cmd/pedalvale")
	build.Dir, build.Env = Root(), append(os.Environ(), strings.Fields(f.env)...)
	if out, err := build.CombinedOutput(); err != nil {
		return "", errors.Join(err, errors.New(string(out)))
	}
	return path, nil
}

// Program is the built program with a home folder that lasts for one test.
type Program struct {
	// Home holds the data folder, as data/pedalvale, and the config folder, as config/pedalvale.
	Home string
	// Env is added to each run's environment, which has no display of its own.
	Env []string
	// Prepare may be nil. It changes each run before it starts.
	Prepare func(*exec.Cmd)

	t testing.TB
	// command is the program's path, after its runner if it has one.
	command []string
}

// New builds the program, once for each flavour.
func New(t testing.TB, f Flavour) *Program {
	t.Helper()
	once, _ := builds.LoadOrStore(f, sync.OnceValues(f.build))
	path, err := once.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return &Program{Home: t.TempDir(), t: t, command: append(strings.Fields(f.runner), path)}
}

// Command prepares a run, which is killed if it outlives the test or half an hour.
func (p *Program) Command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(p.t.Context(), 30*time.Minute)
	p.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, p.command[0], slices.Concat(p.command[1:], args)...)
	cmd.Dir = p.Home
	cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + p.Home,
		"XDG_DATA_HOME=" + filepath.Join(p.Home, "data"), "XDG_CONFIG_HOME=" + filepath.Join(p.Home, "config"),
		// Neither this computer's Bluetooth nor its serial ports are within a test's reach.
		"DBUS_SYSTEM_BUS_ADDRESS=unix:path=" + filepath.Join(p.Home, "no-bus"), "PEDALVALE_DEVICE_ROOT=" + filepath.Join(p.Home, "root"),
		"ALSOFT_DRIVERS=null", // nor are its speakers
	}, p.Env...)
	if p.Prepare != nil {
		p.Prepare(cmd)
	}
	return cmd
}

// Result is how a run ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run waits for the program to end.
func (p *Program) Run(args ...string) Result {
	p.t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := p.Command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		p.t.Fatal(err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Succeed returns the standard output of a run that must exit 0.
func (p *Program) Succeed(args ...string) string {
	p.t.Helper()
	r := p.Run(args...)
	if r.Code != 0 {
		p.t.Fatalf("pedalvale %s: exit %d\n%s", strings.Join(args, " "), r.Code, r.Stderr)
	}
	return r.Stdout
}

// Refuse checks that a run exits with code, prints nothing on standard output,
// and prints one line on standard error that holds want.
func (p *Program) Refuse(code int, want string, args ...string) {
	p.t.Helper()
	r := p.Run(args...)
	if r.Code != code || r.Stdout != "" || !strings.Contains(r.Stderr, want) || strings.Count(r.Stderr, "\n") != 1 {
		p.t.Errorf("pedalvale %s: exit %d, output %q, errors %q; want exit %d and one line with %q",
			strings.Join(args, " "), r.Code, r.Stdout, r.Stderr, code, want)
	}
}

// Long skips a test under -short, which is how `make test` stays quick.
func Long(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test is long; `make test LONG=1` runs it, as CI does")
	}
}
