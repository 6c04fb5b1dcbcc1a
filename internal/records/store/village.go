package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// Village is a stored valley.
type Village struct {
	State json.RawMessage `json:"village"`
	Land  []byte          `json:"land"`
}

// Open continues the village, as [sim.Open] does.
func (v *Village) Open(setup sim.Setup) (g *sim.Game, misfits []string, err error) {
	land, err := terrain.Decode(v.Land)
	if err != nil {
		return nil, nil, err
	}
	return sim.Open(setup, land, v.State)
}

// villageFile is a Village on its own, as JSON. The village and the land within it have versions too.
type villageFile struct {
	Format int `json:"format"`
	*Village
}

const villageFileFormat, largestVillageFile = 1, 128 << 20

// ReadVillage reads a village file.
func ReadVillage(path string) (*Village, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, largestVillageFile+1))
	if err != nil {
		return nil, err
	}
	at, v := yamlfile.Pos{File: path}, new(Village)
	if len(data) > largestVillageFile {
		return nil, at.Errorf("is larger than the limit of %d MiB", largestVillageFile>>20)
	}
	data, err = yamlfile.ToUTF8(path, data)
	if err != nil {
		return nil, err
	}
	file := villageFile{Village: v}
	if err = json.Unmarshal(data, &file); file.Format > villageFileFormat {
		return nil, at.Errorf("has format %d and this version reads up to %d; use a newer Pedalvale", file.Format, villageFileFormat)
	} else if err == nil && (v.State == nil || v.Land == nil) {
		err = errors.New("it has no village or no land")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at.Line = 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
	}
	if err != nil {
		return nil, at.Errorf("not a village file (%v); make one with `pedalvale village export`", err)
	}
	return v, nil
}

// VillageFile is the kind of output that [Village.WriteFile] makes. It may be the only copy of a study's starting village, so it is never replaced.
var VillageFile = outfile.Kind{Name: "a village file", Private: true}

// WriteFile writes a village file, and refuses to replace one.
func (v *Village) WriteFile(path string) error {
	return VillageFile.Write(path, func(to io.Writer) error {
		return json.NewEncoder(to).Encode(villageFile{villageFileFormat, v})
	})
}
