package serialbike

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pedalvale/hw/dialect"
)

func tapLine(baud int) dialect.Port {
	return dialect.Port{Bauds: []int{baud}, DataBits: 8, Parity: "none", StopBits: 1}
}

// tapPeer is whatever is cabled to the port at the path returned.
func tapPeer(t *testing.T) (*linkedPty, string) {
	t.Helper()
	link := filepath.Join(t.TempDir(), "port")
	peer, err := openLinkedPty(link)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = peer.close() })
	return peer, link
}

// runTap returns a function that ends the tap, and gives what it saw each way and its last speed.
func runTap(t *testing.T, tap *Tap) func() (seen map[bool][]byte, baud int) {
	ctx, stop := context.WithCancel(t.Context())
	seen, baud, ended := map[bool][]byte{}, 0, make(chan error, 1)
	go func() {
		ended <- tap.Run(ctx, func(p Passage) { seen[p.ToBike], baud = append(seen[p.ToBike], p.Bytes...), p.Baud })
	}()
	return func() (map[bool][]byte, int) {
		stop()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		return seen, baud
	}
}

func passThrough(t *testing.T, from io.Writer, to io.Reader, data []byte) {
	t.Helper()
	if _, err := from.Write(data); err != nil {
		t.Fatal(err)
	}
	got := make([]byte, len(data))
	if _, err := io.ReadFull(to, got); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("sent % X, got % X, %v", data, got, err)
	}
}

func TestATapPassesEveryByteBothWays(t *testing.T) {
	bike, bikePort := tapPeer(t)
	software, secondPort := tapPeer(t)
	tap, err := TapPort(bikePort, secondPort, tapLine(4800))
	if err != nil {
		t.Fatal(err)
	}
	end := runTap(t, tap)
	var every []byte
	for b := range 256 {
		every = append(every, byte(b))
	}
	passThrough(t, software, bike, every)
	passThrough(t, bike, software, every[1:])
	if seen, baud := end(); !bytes.Equal(seen[true], every) || !bytes.Equal(seen[false], every[1:]) || baud != 4800 {
		t.Errorf("saw %v at %d baud", seen, baud)
	}
}

func TestATapFollowsTheSpeedSetOnItsPty(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux shows a pty's speed")
	}
	bike, bikePort := tapPeer(t)
	link := filepath.Join(t.TempDir(), "com1")
	tap, err := TapLink(bikePort, link, tapLine(2400))
	if err != nil {
		t.Fatal(err)
	}
	end := runTap(t, tap)
	careless, err := os.OpenFile(link, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer careless.Close()
	if passThrough(t, careless, bike, []byte("a\r\n")); bike.Baud() != 2400 {
		t.Errorf("software that set no speed moved the bike to %d baud", bike.Baud())
	}
	software, err := Device(link, ToRide).Open(tapLine(38400))
	if err != nil {
		t.Fatal(err)
	}
	defer software.Close()
	passThrough(t, software, bike, []byte("b"))
	if _, baud := end(); baud != 38400 || bike.Baud() != 38400 {
		t.Errorf("the tap says %d baud, and the bike has %d", baud, bike.Baud())
	}
	if _, err := os.Lstat(link); err == nil {
		t.Error("the link is left behind")
	}
}

func TestATapEndsWhenTheBikeIsUnplugged(t *testing.T) {
	bike, bikePort := tapPeer(t)
	if _, err := TapLink(bikePort, bikePort, tapLine(9600)); err == nil || !strings.Contains(err.Error(), "own port") {
		t.Fatalf("one port on both sides: %v", err)
	}
	tap, err := TapLink(bikePort, filepath.Join(t.TempDir(), "com1"), tapLine(9600))
	if err != nil {
		t.Fatal(err)
	}
	if err := bike.close(); err != nil {
		t.Fatal(err)
	}
	if err := tap.Run(t.Context(), func(Passage) {}); err == nil || !strings.Contains(err.Error(), bikePort) {
		t.Errorf("got %v", err)
	}
}
