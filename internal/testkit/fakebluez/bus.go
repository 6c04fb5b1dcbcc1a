package fakebluez

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

// busConfig has a system bus's rules on what may be sent, and its limits, which a leak would run into.
const busConfig = `<busconfig>
  <listen>unix:path=%s</listen>
  <auth>EXTERNAL</auth>
  <limit name="max_match_rules_per_connection">512</limit>
  <limit name="max_replies_per_connection">128</limit>
  <policy context="default">
    <allow own="*"/>
    <allow send_type="signal"/>
    <allow send_requested_reply="true" send_type="method_return"/>
    <allow send_requested_reply="true" send_type="error"/>
    <allow send_destination="org.freedesktop.DBus"/>
    <allow send_destination="org.bluez"/>
    <allow send_destination="org.freedesktop.login1"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>`

// bus is a private dbus-daemon.
type bus struct {
	socket, config string
	daemon         *exec.Cmd
	stopped        chan struct{}
}

func newBus(t testing.TB) *bus {
	t.Helper()
	// A test's own folder can be too long for a socket's path.
	dir, err := os.MkdirTemp("", "bus")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	b := &bus{socket: filepath.Join(dir, "socket"), config: filepath.Join(dir, "bus.conf")}
	if err := os.WriteFile(b.config, fmt.Appendf(nil, busConfig, b.socket), 0o600); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bus) address() string { return "unix:path=" + b.socket }

// start returns once the daemon listens.
func (b *bus) start(t testing.TB) {
	t.Helper()
	if b.daemon != nil {
		return
	}
	var complaints bytes.Buffer
	daemon := exec.Command("dbus-daemon", "--nofork", "--nopidfile", "--nosyslog", "--print-address", "--config-file", b.config)
	daemon.Stderr, daemon.SysProcAttr = &complaints, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	out, err := daemon.StdoutPipe()
	if err == nil {
		b.stopped = make(chan struct{})
		err = startOnLastingThread(daemon, b.stopped)
	}
	if err != nil {
		t.Fatalf("the Bluetooth tests need dbus-daemon (sudo apt install dbus-daemon): %v", err)
	}
	b.daemon = daemon
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		b.stop()
		t.Fatalf("dbus-daemon did not start: %s", &complaints)
	}
}

// startOnLastingThread keeps the thread until stopped is closed. Pdeathsig is sent when the thread that started
// a process ends, and a goroutine of another test can end any thread that is left free.
func startOnLastingThread(cmd *exec.Cmd, stopped <-chan struct{}) error {
	started := make(chan error)
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		started <- cmd.Start()
		<-stopped
	}()
	return <-started
}

func (b *bus) stop() {
	if b.daemon != nil {
		_ = b.daemon.Process.Kill()
		_ = b.daemon.Wait()
		close(b.stopped)
		_ = os.Remove(b.socket)
		b.daemon = nil
	}
}
