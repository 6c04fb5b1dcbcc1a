package machine

import (
	"context"

	"pedalvale/internal/device/logind"
)

// PowerButton is the computer's own.
type PowerButton interface {
	// BlockPowerButton has a short press do nothing, until ctx ends. It returns then, or as soon as it fails.
	BlockPowerButton(ctx context.Context) error
}

// BlockPowerButton implements [PowerButton].
func (Linux) BlockPowerButton(ctx context.Context) error { return logind.BlockPowerButton(ctx) }

// BlockPowerButton notes its end as a call of FreePowerButton.
func (f Fake) BlockPowerButton(ctx context.Context) error {
	if err := f.change("BlockPowerButton"); err != nil {
		return err
	}
	<-ctx.Done()
	return f.change("FreePowerButton")
}
