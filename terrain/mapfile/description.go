package mapfile

import (
	"cmp"
	"errors"
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// description is a map.yaml. The bounds are those of package terrain.
type description struct {
	Size       int           `yaml:"size" min:"129" max:"2049"`
	Relief     *float64      `yaml:"relief" min:"0" max:"400"`
	WaterLevel *float64      `yaml:"water_level" min:"0" max:"100"`
	Height     string        `yaml:"height"`
	Trees      string        `yaml:"trees"`
	Layout     string        `yaml:"layout"`
	Legend     []legendLine  `yaml:"legend"`
	Scatter    []scatterLine `yaml:"scatter"`

	HeightColours string   `yaml:"height_colours" oneof:"lightness terrain-rgb terrarium"`
	NoData        *float64 `yaml:"no_data"`
	KeepOutliers  bool     `yaml:"keep_outliers"`

	root *yamlfile.Node
}

type scatterLine struct {
	Building string `yaml:"building,required"`
	Count    int    `yaml:"count,required" min:"1" max:"200"`
	Image    string `yaml:"image,required"`
	By       string `yaml:"by" oneof:"density clumps"`
}

// Schema describes a map.yaml to an editor. It also fits a file that holds only a legend.
func Schema() yamlfile.Schema { return yamlfile.SchemaOf[description]() }

const mostScatters = 16

// description reads the folder's map.yaml. Having none is the same as having an empty one.
func (f *folder) description() (d *description, err error) {
	var text []byte
	if f.describedIn != "" {
		if text, err = yamlfile.ReadFile(f.describedIn); err != nil {
			return nil, err
		}
	}
	d = new(description)
	if d.root, err = yamlfile.Decode(f.describedIn, text, d); err != nil {
		return nil, err
	}
	if len(d.Scatter) > mostScatters {
		return nil, d.root.At("scatter").Errorf("there are %d entries; there may be %d", len(d.Scatter), mostScatters)
	}
	return d, nil
}

func (d *description) legend(buildings []string) (legend, error) {
	meanings, err := parseLegend(d.Legend, d.root.Get("legend"))
	for _, m := range meanings {
		if m.fixture.Kind == terrain.Building {
			err = errors.Join(err, checkBuilding(m.fixture.Name, m.namedAt, buildings))
		}
	}
	return meanings, err
}

func checkBuilding(id string, at yamlfile.Pos, known []string) error {
	if slices.Contains(known, id) {
		return nil
	}
	return at.Errorf("there is no building with the id %q%s", id, cmp.Or(yamlfile.Suggest(id, known), "; use an id from the buildings file"))
}
