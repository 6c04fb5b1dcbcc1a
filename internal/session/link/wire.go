package link

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/quic-go/quic-go"
	"github.com/xdg-go/scram"
)

// Port is the UDP port of an address that gives none.
const Port = 7880

// protocol is the name by which QUIC tells this program from others.
const protocol = "pedalvale"

// A link ends after this much silence. An introduction must be over in handshakeTime, unless it waits for people.
const longestSilence, handshakeTime = 5 * time.Second, 20 * time.Second

// WithPort completes an address that is only a port, or has none.
func WithPort(address string) string {
	if _, err := strconv.ParseUint(address, 10, 16); err == nil {
		return ":" + address
	}
	if _, _, err := net.SplitHostPort(address); err == nil {
		return address
	}
	return net.JoinHostPort(strings.Trim(address, "[]"), strconv.Itoa(Port))
}

func quicConfig(streams int64) *quic.Config {
	// A ride needs a small part of the buffer that quic-go would print a warning for.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true")
	return &quic.Config{
		MaxIdleTimeout: longestSilence, KeepAlivePeriod: time.Second, EnableDatagrams: true, MaxIncomingStreams: streams, MaxIncomingUniStreams: -1,
	}
}

// hostTLS has a certificate that is made for the occasion. It proves nothing: a code does, for the keys of one connection.
func hostTLS() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	blank := new(x509.Certificate)
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, public, private)
	return &tls.Config{
		Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
		NextProtos:   []string{protocol}, MinVersion: tls.VersionTLS13, SessionTicketsDisabled: true,
	}, err
}

func guestTLS() *tls.Config {
	return &tls.Config{InsecureSkipVerify: true, NextProtos: []string{protocol}, MinVersion: tls.VersionTLS13}
}

// wire is a connection with its one stream, on which each message follows its length.
type wire struct {
	conn   *quic.Conn
	stream *quic.Stream
}

func (w wire) write(message []byte) error {
	_, err := w.stream.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(message))), message...))
	return err
}

func (w wire) read(largest int) ([]byte, error) {
	var length uint32
	if err := binary.Read(w.stream, binary.BigEndian, &length); err != nil {
		return nil, err
	}
	if int64(length) > int64(largest) {
		return nil, fmt.Errorf("a message of %d bytes is past the limit of %d", length, largest)
	}
	var message bytes.Buffer // which grows only as the bytes come
	_, err := io.CopyN(&message, w.stream, int64(length))
	return message.Bytes(), err
}

// say and hear are for an introduction, whose messages are short.
func (w wire) say(lines ...string) error {
	for _, line := range lines {
		if err := w.write([]byte(line)); err != nil {
			return err
		}
	}
	return nil
}

func (w wire) hear() (string, error) {
	const longest = 512
	line, err := w.read(longest)
	return string(line), err
}

// binding is a value that both ends of one TLS session have, and no other session does (RFC 9266).
// Someone in the middle has two sessions, and so cannot pass on a proof that depends on it.
func (w wire) binding() (scram.ChannelBinding, error) {
	return scram.NewTLSExporterBinding(new(w.conn.ConnectionState().TLS))
}

// ending returns why the connection has ended, or nil.
func (w wire) ending() error {
	if cause := context.Cause(w.conn.Context()); cause != nil {
		return endedBy(cause)
	}
	return nil
}

// fail ends the connection for an error, and returns the reason.
func (w wire) fail(err error) Ended {
	why := endedBy(err)
	w.Close(why)
	return why
}
