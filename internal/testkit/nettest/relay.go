package nettest

import (
	"math/rand/v2"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

// Weather is what a bad network does to each packet, in each direction.
type Weather struct {
	// A packet takes Delay, and up to Jitter more or less, so it may overtake another.
	Delay, Jitter time.Duration
	// Loss is the share that never come.
	Loss float64
}

// Poor is a network as bad as any that riding together is meant for.
var Poor = Weather{Delay: 100 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.02}

// Draw returns one packet's lot.
func (w Weather) Draw(chance *rand.Rand) (takes time.Duration, isLost bool) {
	return w.Delay + time.Duration((2*chance.Float64()-1)*float64(w.Jitter)), chance.Float64() < w.Loss
}

// Relay listens at an IP address for one guest, and passes UDP between them and a host. It returns the address to join.
func Relay(t *testing.T, at, host string, weather Weather) string {
	t.Helper()
	front, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(at)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { front.Close() })
	back, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(at)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { back.Close() })
	var guest, hosts atomic.Pointer[net.UDPAddr]
	to, err := net.ResolveUDPAddr("udp", host)
	if err != nil {
		t.Fatal(err)
	}
	hosts.Store(to)
	pass := func(in, out *net.UDPConn, sender, receiver *atomic.Pointer[net.UDPAddr], seed uint64) {
		chance, buffer := rand.New(rand.NewPCG(seed, 0)), make([]byte, 65536)
		for {
			n, from, err := in.ReadFromUDP(buffer)
			if err != nil {
				return
			}
			sender.Store(from)
			packet := slices.Clone(buffer[:n])
			if takes, isLost := weather.Draw(chance); !isLost {
				time.AfterFunc(takes, func() { _, _ = out.WriteToUDP(packet, receiver.Load()) })
			}
		}
	}
	go pass(front, back, &guest, &hosts, 1)
	go pass(back, front, &hosts, &guest, 2)
	return front.LocalAddr().String()
}
