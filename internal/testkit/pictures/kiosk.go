package main

import (
	"context"
	"image"
	"math/rand/v2"
	"os"
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

const (
	asKiosk       = "kiosk --bike=sim --config=kiosk.yaml"
	kioskSettings = "valley: {weather: fair}\nkiosk: {venue: Riverside Science Centre, code: [map, build, build, map]}"
)

// kiosk shows the screen that waits for the next visitor, just after the bot's fifteenth ride.
func (s *studio) kiosk(ctx context.Context) (image.Image, error) {
	if err := os.WriteFile(s.path("kiosk.yaml"), []byte(kioskSettings), 0o600); err != nil {
		return nil, err
	}
	return s.drawnBy(ctx, asKiosk+" --headless --data=kiosk --autopilot --for=60m30s --screenshot=shot.png"+onScreen)
}

// visitors shows the operator's page of them, with made-up rides.
func (s *studio) visitors(ctx context.Context) (image.Image, error) {
	const script = "1s press map\n1s press build\n1s press build\n1s press map\n2s press action\n2s press next\n3s screenshot shot.png\n4s quit"
	for name, text := range map[string]string{"kiosk.yaml": kioskSettings, "script": script} {
		if err := os.WriteFile(s.path(name), []byte(text), 0o600); err != nil {
			return nil, err
		}
	}
	if err := s.run(ctx, asKiosk+" --headless --data=visitors --autopilot --for=2m"); err != nil {
		return nil, err
	}
	if err := makeUpVisitors(s.path("visitors")); err != nil {
		return nil, err
	}
	return s.drawnBy(ctx, asKiosk+" --data=visitors --script=script"+onScreen)
}

// makeUpVisitors stores two weeks of rides, with more at the weekends.
func makeUpVisitors(dataDir string) error {
	data, err := store.Open(dataDir)
	if err != nil {
		return err
	}
	defer data.Close()
	visitors, err := data.Rider(store.Kiosk)
	if err != nil {
		return err
	}
	chance, now := rand.New(rand.NewPCG(1, 1)), time.Now()
	for ago := range 14 {
		opening := time.Date(now.Year(), now.Month(), now.Day()-ago, 10, 0, 0, 0, time.Local)
		rides := 10 + chance.IntN(12)
		if day := opening.Weekday(); day == time.Saturday || day == time.Sunday {
			rides *= 2
		}
		for range rides {
			ride := store.Ride{Started: opening.Add(time.Duration(chance.IntN(210)+chance.IntN(210)) * time.Minute), Ended: true}
			ride.Pedalling = time.Duration(60+chance.IntN(240)) * time.Second
			ride.Distance = 5 * ride.Pedalling.Seconds()
			if err := storeRide(visitors, ride); err != nil {
				return err
			}
		}
	}
	return nil
}

func storeRide(rider *store.Rider, ride store.Ride) error {
	valley, err := rider.Hold(session.FirstSeed)
	if err != nil {
		return err
	}
	defer valley.Release()
	_, err = valley.Save(store.Progress{Ride: ride})
	return err
}
