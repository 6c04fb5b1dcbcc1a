// Package training is the plans of several weeks that choose a rider's rides, and how far a rider has got with one.
package training

import (
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/base/yamlfile"
)

// File is a training file.
type File struct {
	Plans []Plan `yaml:"plans,required"`
}

// Plan is rides to be taken in order.
type Plan struct {
	ID    string   `yaml:"id,required"`
	Name  string   `yaml:"name,required"`
	About string   `yaml:"about"`
	Weeks [][]Ride `yaml:"weeks,required"`
}

// Ride is a shaped ride.
type Ride struct {
	Minutes int    `yaml:"minutes,required" min:"10" max:"60"`
	Shape   string `yaml:"shape,required" oneof:"easy steady hills intervals pyramid waves ascent"`
}

// Parse reads a training file, and reports all its faults with their places.
func Parse(name string, data []byte) (*File, error) {
	const mostPlans, mostWeeks, daysInAWeek = 50, 104, 7
	f := new(File)
	root, err := yamlfile.Decode(name, data, f)
	if err != nil {
		return nil, err
	}
	if len(f.Plans) > mostPlans {
		return nil, root.At("plans").Errorf("there can be at most %d plans", mostPlans)
	}
	var faults []error
	for i := range f.Plans {
		plan, path := &f.Plans[i], fmt.Sprint("plans.", i)
		if plan.ID == "" || f.Plan(plan.ID) != plan {
			faults = append(faults, root.At(path+".id").Errorf("each plan needs an id of its own, and %.40q is none", plan.ID))
		}
		if len(plan.Weeks) == 0 || len(plan.Weeks) > mostWeeks {
			faults = append(faults, root.At(path+".weeks").Errorf("a plan must have from 1 to %d weeks", mostWeeks))
		}
		for week, rides := range plan.Weeks {
			if len(rides) == 0 || len(rides) > daysInAWeek {
				faults = append(faults, root.At(fmt.Sprint(path, ".weeks.", week)).Errorf("a week must have from 1 to %d rides", daysInAWeek))
			}
		}
	}
	return f, errors.Join(faults...)
}

// Plan returns the one with an ID, or nil.
func (f *File) Plan(id string) *Plan {
	if i := slices.IndexFunc(f.Plans, func(p Plan) bool { return p.ID == id }); i >= 0 {
		return &f.Plans[i]
	}
	return nil
}
