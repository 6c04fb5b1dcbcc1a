package programtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Go's runtime takes its random numbers from a library that Wine gained in 8.15. This one passes the call to an older library.
const forwarder = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"

// UnderWine builds the program for Windows, and gives it a Wine of its own. It skips the test where Wine is absent.
func UnderWine(t testing.TB) *Program {
	t.Helper()
	if _, err := exec.LookPath("wine"); err != nil || runtime.GOARCH != "amd64" {
		t.Skip("this needs Wine on amd64; `scripts/deps ci` installs it")
	}
	p := New(t, windows)
	prefix := filepath.Join(p.Home, "wine")
	// Without Mono and Gecko, Wine has nothing to download.
	p.Env = []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree=;mshtml=;winemenubuilder.exe=", "LC_ALL=C.UTF-8"}
	tool := func(name string, args ...string) {
		command := exec.Command(name, args...)
		command.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + p.Home}, p.Env...)
		if err := command.Run(); err != nil {
			t.Fatalf("%s %v: %v", name, args, err)
		}
	}
	if err := os.Mkdir(prefix, 0o700); err != nil {
		t.Fatal(err)
	}
	tool("wineserver", "--persistent") // or each run would wait for it to start and to end
	t.Cleanup(func() {
		tool("wineserver", "--kill") // which ends only this prefix's
		tool("wineserver", "--wait")
	})
	tool("wine", "wineboot", "--init")
	tool("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"), WriteFile(t, "forwarder.def", forwarder))
	return p
}
