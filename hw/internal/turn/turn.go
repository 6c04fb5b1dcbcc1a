// Package turn lets the Pedalvales on one computer take turns at a bike, and tells one that
// has a load to drop whether the process whose turn it is still runs.
//
// A turn is a name among Linux's abstract sockets, which binds every user and ends with its process.
package turn

import (
	"crypto/rand"
	"errors"
	"net"
	"os"
	"syscall"
	"time"
)

// AnswerWithin is far longer than a running process needs to answer a knock, even on a busy computer.
const AnswerWithin = 2 * time.Second

const network = "unixgram"

func addressOf(name string) *net.UnixAddr {
	return &net.UnixAddr{Net: network, Name: "@pedalvale/" + name}
}

// Take gives this process the bike of a name until end is called, unless another has it. End is never nil.
func Take(name string) (end func(), ours bool) {
	door, err := net.ListenUnixgram(network, addressOf(name))
	if err != nil { // a sandbox that forbids the socket must not keep a load from being dropped
		return func() {}, !errors.Is(err, syscall.EADDRINUSE)
	}
	go answerKnocks(door)
	return func() { door.Close() }, true
}

func answerKnocks(door *net.UnixConn) {
	knock := make([]byte, 1)
	for {
		_, visitor, err := door.ReadFromUnix(knock)
		if err != nil {
			return
		}
		_, _ = door.WriteToUnix(knock, visitor) // it may have given up
	}
}

// HolderIsStopped reports whether a process has the turn and does not run, as after SIGSTOP or in a debugger.
// Such a process can neither drop a load nor give way. It takes [AnswerWithin] to say so.
func HolderIsStopped(name string) bool {
	door, err := net.DialUnix(network, addressOf("visitor/"+rand.Text()), addressOf(name))
	if err != nil {
		return false
	}
	defer door.Close()
	_ = door.SetDeadline(time.Now().Add(AnswerWithin)) // a socket always takes one
	knock := []byte{0}
	_, err = door.Write(knock)
	if err == nil {
		_, err = door.Read(knock)
	}
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		return false
	}
	// A holder that let go just after the knock does not answer either, and another may have the turn by now.
	_ = door.SetDeadline(time.Now().Add(time.Second / 10))
	_, err = door.Write(knock)
	return !errors.Is(err, syscall.ECONNREFUSED)
}
