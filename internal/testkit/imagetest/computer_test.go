//go:build linux

package imagetest

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"image/color"
	"image/png"
	"net"
	"net/rpc"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var patience = flag.Duration("patience", 10*time.Minute, "how long to wait for anything; under software emulation a boot takes minutes")

// computer is a virtual machine, from one switching on to the next restart or power cut.
type computer struct {
	t       *testing.T
	dir     string
	qemu    *exec.Cmd
	began   time.Time
	stopped chan struct{}
	monitor *monitor
	agent   *rpc.Client

	mu sync.Mutex
	// journal is this boot's. read counts the lines that awaitLog has passed.
	journal []string
	read    int
	screen  screen
}

// hardware is what a computer has, besides a small screen and no network.
type hardware struct {
	boot       stick
	secureBoot bool
	// drawsValley asks for the whole picture even from an emulated processor, which takes seconds over a frame.
	drawsValley bool
	// more are QEMU's arguments.
	more []string
}

func usbStick(id string, s stick) []string {
	return []string{"-drive", "if=none,format=raw,id=" + id + ",file=" + string(s), "-device", "usb-storage,removable=on,id=" + id + ",drive=" + id}
}

// switchOn keeps its logs and pictures in dir. QEMU ends when the guest restarts or switches off.
func switchOn(t *testing.T, dir string, has hardware) *computer {
	sockets := must(os.MkdirTemp("", "vm")) // a socket's path must be short
	defer os.RemoveAll(sockets)
	listeners := map[string]*net.UnixListener{}
	for _, name := range []string{"monitor", "agent", "journal"} {
		listeners[name] = must(net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(sockets, name)}))
		defer listeners[name].Close()
	}
	accept := func(name string) net.Conn {
		must(0, listeners[name].SetDeadline(time.Now().Add(time.Minute)))
		return must(listeners[name].Accept())
	}
	if !has.drawsValley && !hasKVM() {
		has.more = slices.Concat(has.more, noValley)
	}
	c := &computer{t: t, dir: dir, stopped: make(chan struct{})}
	c.qemu = exec.Command(*qemuFlag, slices.Concat(
		[]string{
			"-nodefaults", "-nic", "none", "-display", "none", "-no-reboot", "-m", "2048", "-qmp", "unix:" + filepath.Join(sockets, "monitor"),
			"-chardev", "file,id=console,append=on,path=" + filepath.Join(dir, "console.log"), "-serial", "chardev:console",
			"-device", "virtio-gpu-pci,xres=400,yres=240", "-device", "qemu-xhci,p2=8,p3=8",
			"-drive", "if=none,id=boot,format=raw,file=" + string(has.boot), "-device", "usb-storage,drive=boot,bootindex=0",
		},
		processorArguments(), firmwareArguments(dir, has.secureBoot), toolArguments(sockets), has.more)...)
	c.qemu.Stderr = os.Stderr
	c.qemu.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(0, c.qemu.Start())
	c.began = time.Now()
	t.Cleanup(c.cutPower)
	c.agent = rpc.NewClient(accept("agent"))
	go c.readJournal(accept("journal"))
	c.monitor = newMonitor(accept("monitor"))
	c.note("switched on; KVM is %v", hasKVM())
	return c
}

// readJournal returns when QEMU ends.
func (c *computer) readJournal(from net.Conn) {
	defer close(c.stopped)
	defer c.qemu.Wait() //nolint:errcheck // a power cut kills it
	saved := must(os.OpenFile(filepath.Join(c.dir, "journal.log"), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644))
	defer saved.Close()
	for lines := bufio.NewScanner(from); lines.Scan(); {
		fmt.Fprintln(saved, lines.Text())
		c.mu.Lock()
		c.journal = append(c.journal, lines.Text())
		if _, words, isScreen := strings.Cut(lines.Text(), "]: screen "); isScreen {
			c.screen = screen{}
			_ = json.Unmarshal([]byte(words), &c.screen) // a power cut can end a line early
		}
		c.mu.Unlock()
	}
}

func (c *computer) note(format string, arguments ...any) {
	c.t.Helper()
	c.t.Logf("%4.0f s: %s", time.Since(c.began).Seconds(), fmt.Sprintf(format, arguments...))
}

// cutPower keeps only what the guest has sent to its disks.
func (c *computer) cutPower() {
	_ = c.qemu.Process.Kill() // it may be off already
	<-c.stopped
}

func (c *computer) isOff() bool {
	select {
	case <-c.stopped:
		return true
	default:
		return false
	}
}

func (c *computer) await(what string, happened func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(*patience); ; time.Sleep(100 * time.Millisecond) {
		wasOff := c.isOff()
		switch {
		case happened():
			c.note("%s", what)
			return
		case wasOff:
			c.t.Fatalf("the computer stopped before this: %s; see %s", what, c.dir)
		case time.Now().After(deadline):
			c.photograph("failure")
			c.t.Fatalf("this never happened: %s; the screen has %+v; see %s", what, c.showing(), c.dir)
		}
	}
}

// awaitLog returns the submatches of the next line of the journal that matches.
func (c *computer) awaitLog(pattern string) (match []string) {
	c.t.Helper()
	wanted := regexp.MustCompile(pattern)
	c.await("the journal has "+pattern, func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		for ; match == nil && c.read < len(c.journal); c.read++ {
			match = wanted.FindStringSubmatch(c.journal[c.read])
		}
		return match != nil
	})
	return match
}

// countInLog looks at the whole of this boot's journal.
func (c *computer) countInLog(text string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return strings.Count(strings.Join(c.journal, "\n"), text)
}

// call calls a method of the agent.
func (c *computer) call(method string, argument, result any) {
	c.t.Helper()
	select {
	case call := <-c.agent.Go("Agent."+method, argument, result, nil).Done:
		if call.Error != nil {
			c.t.Fatalf("%s %v: %v", method, argument, call.Error)
		}
	case <-time.After(*patience):
		c.t.Fatalf("the agent does not answer %s %v; see %s", method, argument, c.dir)
	}
}

// shell runs a command in the guest as root. It must succeed.
func (c *computer) shell(command string) (output string) {
	c.t.Helper()
	c.call("Run", command, &output)
	return strings.TrimSpace(output)
}

func (c *computer) expect(command, want string) {
	c.t.Helper()
	if got := c.shell(command); got != want {
		c.t.Errorf("%s\ngave %q, not %q", command, got, want)
	}
}

// photograph saves what the graphics card sends to the screen, and returns how many colours that has.
func (c *computer) photograph(name string) int {
	path := filepath.Join(c.dir, name+".png")
	c.monitor.do("screendump", fields{"filename": path, "format": "png"})
	file := must(os.Open(path))
	defer file.Close()
	picture := must(png.Decode(file))
	colours := map[color.Color]bool{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			colours[picture.At(x, y)] = true
		}
	}
	return len(colours)
}
