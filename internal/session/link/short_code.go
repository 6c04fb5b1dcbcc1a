package link

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// A short code comes from Numeric Comparison, as in the Bluetooth Core Specification's Secure Simple Pairing, with
// the TLS session's binding in place of the two public keys. The host commits to a nonce, the guest sends one, and the
// host then shows its own. Someone in the middle must fix their part before they know the code, and so has one chance in a million.

const nonceLength = 32

func newNonce() []byte {
	nonce := make([]byte, nonceLength)
	rand.Read(nonce)
	return nonce
}

func commitment(binding, hosts []byte) []byte {
	mac := hmac.New(sha256.New, hosts)
	mac.Write(binding)
	return mac.Sum(nil)
}

func shortCode(binding, guests, hosts []byte) string {
	digest := sha256.Sum256(slices.Concat(binding, guests, hosts))
	digits := binary.BigEndian.Uint64(digest[:]) % 1_000_000
	return fmt.Sprintf("%03d %03d", digits/1000, digits%1000)
}

func (w wire) readNonce() ([]byte, error) {
	nonce, err := w.read(nonceLength)
	if err == nil && len(nonce) != nonceLength {
		return nil, errors.New("a nonce is too short")
	}
	return nonce, err
}

func hostsShortCode(w wire) (string, error) {
	binding, err := w.binding()
	if err != nil {
		return "", err
	}
	own := newNonce()
	if err := w.write(commitment(binding.Data, own)); err != nil {
		return "", err
	}
	guests, err := w.readNonce()
	if err != nil {
		return "", err
	}
	return shortCode(binding.Data, guests, own), w.write(own)
}

func guestsShortCode(w wire) (string, error) {
	binding, err := w.binding()
	if err != nil {
		return "", err
	}
	committed, err := w.readNonce()
	if err != nil {
		return "", err
	}
	own := newNonce()
	if err := w.write(own); err != nil {
		return "", err
	}
	hosts, err := w.readNonce()
	if err != nil {
		return "", err
	}
	if !hmac.Equal(committed, commitment(binding.Data, hosts)) {
		return "", errors.New("the host changed its nonce")
	}
	return shortCode(binding.Data, own, hosts), nil
}
