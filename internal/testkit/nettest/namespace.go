// Package nettest gives a test networks of its own, so that nothing it sends reaches this computer's.
package nettest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var long = flag.Bool("network", false, "run the long tests of riding together, in real time")

// Long skips a test that is too slow for CI, unless the flag -network is given.
func Long(t *testing.T) {
	t.Helper()
	if !*long {
		t.Skip("this test takes minutes of real time; -network runs it")
	}
}

const insideName = "PEDALVALE_TEST_NAMESPACE"

// Isolate reports whether this is the run of a test that is inside a network namespace, which has only a loopback.
// If it is not, Isolate makes that run and waits for it, and the test must return.
func Isolate(t *testing.T) (isInside bool) {
	t.Helper()
	if os.Getenv(insideName) != "" {
		ip(t, "link set lo up multicast on")
		ip(t, "route add 224.0.0.0/4 dev lo src 127.0.0.1")
		return true
	}
	if out, err := exec.Command("unshare", "--net", "--map-root-user", "ip", "link").CombinedOutput(); err != nil {
		t.Skipf("no network namespace can be made here: %v: %s", err, out)
	}
	args := slices.Concat([]string{"--net", "--map-root-user"}, os.Args, []string{"-test.run=^" + t.Name() + "$", "-test.v", "-test.count=1", "-test.testlogfile="})
	inside := exec.CommandContext(t.Context(), "unshare", args...)
	inside.Env = append(os.Environ(), insideName+"=1")
	out, err := inside.CombinedOutput()
	t.Logf("%s", out)
	if err != nil {
		t.Fatal(err)
	}
	return false
}

func ip(t *testing.T, args string) {
	t.Helper()
	if out, err := exec.Command("ip", strings.Fields(args)...).CombinedOutput(); err != nil {
		t.Fatalf("ip %s: %v: %s", args, err, out)
	}
}

// Cable joins the test's namespace to another, which stands for a second computer.
type Cable struct {
	// Near is the address of the test's end.
	Near   string
	t      *testing.T
	name   string
	holder string
}

// NewCable is for a test that is isolated. Each of its cables needs another number, from 1.
func NewCable(t *testing.T, number int) *Cable {
	t.Helper()
	if os.Getenv(insideName) == "" {
		t.Fatal("a cable belongs in a namespace of the test's own")
	}
	holder := exec.CommandContext(t.Context(), "unshare", "--net", "sh", "-c", "echo ready; exec sleep 3600")
	ready, err := holder.StdoutPipe()
	if err == nil {
		err = holder.Start()
	}
	if err == nil {
		_, err = ready.Read(make([]byte, 1))
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = holder.Wait() })
	c := &Cable{Near: fmt.Sprintf("10.79.%d.1", number), t: t, name: fmt.Sprint("near", number), holder: fmt.Sprint(holder.Process.Pid)}
	ip(t, fmt.Sprintf("link add %s type veth peer name far netns %s", c.name, c.holder))
	ip(t, fmt.Sprintf("address add %s/24 dev %s", c.Near, c.name))
	c.Plug(true)
	far := exec.Command("sh", "-ec", fmt.Sprintf("ip link set lo up; ip address add 10.79.%d.2/24 dev far; ip link set far up; ip route add default via %s", number, c.Near))
	c.MoveToFarEnd(far)
	if out, err := far.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return c
}

// MoveToFarEnd changes a command that has not been started.
func (c *Cable) MoveToFarEnd(cmd *exec.Cmd) {
	cmd.Args = slices.Concat([]string{"nsenter", "--net", "--target", c.holder, cmd.Path}, cmd.Args[1:])
	cmd.Path, cmd.Err = exec.LookPath("nsenter")
}

// Plug puts the cable in, or pulls it out.
func (c *Cable) Plug(in bool) {
	c.t.Helper()
	ip(c.t, fmt.Sprint("link set ", c.name, map[bool]string{true: " up", false: " down"}[in]))
}

// Traffic counts the bytes on the cable so far, with their Ethernet headers.
func (c *Cable) Traffic() (toFarEnd, fromFarEnd int64, at time.Time) {
	c.t.Helper()
	table, err := os.ReadFile("/proc/self/net/dev")
	if err != nil {
		c.t.Fatal(err)
	}
	_, row, _ := strings.Cut(string(table), c.name+":")
	var other int64
	if _, err := fmt.Sscan(row, &fromFarEnd, &other, &other, &other, &other, &other, &other, &other, &toFarEnd); err != nil {
		c.t.Fatal(err)
	}
	return toFarEnd, fromFarEnd, time.Now()
}
