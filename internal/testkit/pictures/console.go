package main

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"regexp"
	"time"

	"github.com/chromedp/chromedp"
)

var consoleAddress = regexp.MustCompile(`http://127\.0\.0\.1:\d+/\?token=[\w-]+`)

// console rides in real time, so that the charts have something to show.
func (s *studio) console(ctx context.Context) (image.Image, error) {
	if err := s.openVillage(ctx); err != nil {
		return nil, err
	}
	ride := s.command(ctx, "ride --headless --autopilot --for=10m --data=village --console=127.0.0.1:0"+asAda)
	notices, err := ride.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := ride.Start(); err != nil {
		return nil, err
	}
	defer func() {
		_ = ride.Process.Kill()
		_ = ride.Wait()
	}()
	address, err := addressIn(notices)
	if err != nil {
		return nil, err
	}
	return photograph(ctx, address, 1200, 900,
		chromedp.Sleep(30*time.Second),
		chromedp.SendKeys(chromedp.CSS("#marker-text"), "Saddle raised\r"),
		chromedp.SendKeys(chromedp.CSS("#who"), "V"),
		chromedp.Sleep(30*time.Second),
		chromedp.ScrollIntoView(chromedp.CSS("#stop")),
	)
}

func addressIn(notices io.Reader) (string, error) {
	var said []string
	lines := bufio.NewScanner(notices)
	for lines.Scan() {
		if address := consoleAddress.FindString(lines.Text()); address != "" {
			return address, nil
		}
		said = append(said, lines.Text())
	}
	return "", fmt.Errorf("the ride gave no address of its console: %q", said)
}
