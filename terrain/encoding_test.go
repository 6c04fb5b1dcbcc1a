package terrain_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"reflect"
	"testing"

	"pedalvale/terrain"
)

func unzip(t *testing.T, encoded []byte) []byte {
	t.Helper()
	zipped, err := gzip.NewReader(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	plain, err := io.ReadAll(zipped)
	if err != nil {
		t.Fatal(err)
	}
	return plain
}

func zip(plain []byte) []byte {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	_, _ = zipped.Write(plain)
	_ = zipped.Close()
	return out.Bytes()
}

func TestEveryPlaceIsStored(t *testing.T) {
	land := valley(t, 4, 257)
	decoded, err := terrain.Decode(land.Encode())
	if err != nil || !reflect.DeepEqual(decoded.Places(), land.Places()) {
		t.Errorf("the places changed: %v", err)
	}
}

func TestImpossibleContentIsRefusedThoughItsChecksumHolds(t *testing.T) {
	plain := unzip(t, valley(t, 4, 129).Encode())
	for _, change := range [][2]string{
		{`"summit"`, `"valley"`},
		{`"rock":[{"x":`, `"rock":[{"x":9999`},
		{`"ore":`, `"oar":`},
		{`"zones":[`, `"zones":`},
		{`"fixtures":null`, `"fixtures":[{"Kind":"wall","Cell":{"X":-1}}]`},
		{"\x01\x00\x00\x00\x81\x00", "\x02\x00\x00\x00\x81\x00"},
		{"\x01\x00\x00\x00\x81\x00", "\x00\x00\x00\x00\x81\x00"},
	} {
		if _, err := terrain.Decode(zip(bytes.Replace(plain, []byte(change[0]), []byte(change[1]), 1))); err == nil {
			t.Errorf("%q for %q went unseen", change[1], change[0])
		}
	}
}
