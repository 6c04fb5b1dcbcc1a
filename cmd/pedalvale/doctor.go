package main

import (
	"context"
	"errors"
	"strings"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/tools/doctor"
)

type doctorCommand struct {
	JSON bool `help:"Print the findings as JSON."`
}

func (c *doctorCommand) Run(ctx context.Context, g *globals) error {
	settings, err := g.settings()
	if err != nil {
		settings = config.Defaults()
	}
	finder := g.finder()
	memory, noMemory := bikes.MemoryFile(g.dataDir()).Read()
	remap, noRemap := pages.LoadRemap(g.dataDir(), settings.Controls.Bindings)
	bike := memory.Bike
	if !settings.Bike.IsAuto() {
		if bike = (bikes.Choice{Kind: settings.Bike.Kind, Port: settings.Bike.Port}); !settings.Bike.IsDialectFile() {
			bike.Kind = strings.ToLower(bike.Kind)
		}
	}
	needsBluetooth := bike.IsBluetooth() || len(settings.Bike.Sensors)+len(memory.Sensors) > 0

	ownCode, noCode := kiosk.OwnCode(g.dataDir())
	if kiosk.IsSet(settings.Kiosk.Code) {
		ownCode, noCode = nil, nil
	}
	files, _ := content.Load(settings.Files) // the first check reports its faults
	report := doctor.NewReport(
		doctor.Settings(contentFlags{}.check(g)),
		doctor.Graphics(),
		doctor.Sound(finder.Root, settings.Sound, files.Sounds),
		doctor.Pads(finder.Root, remap.Bindings()),
		doctor.Letters(files.Words),
		doctor.Maps(),
		doctor.Ports(finder.Root),
		doctor.Bluetooth(ctx, finder, needsBluetooth),
		doctor.Bike(bike, finder.Dialects),
		doctor.Data(g.dataDir(), noMemory, noRemap),
		doctor.KioskCode(ownCode, noCode, remap.Bindings()),
	)
	if err := printResult(c.JSON, report); err != nil || report.OK {
		return err
	}
	return errors.New("something needs mending; see each failure above")
}
