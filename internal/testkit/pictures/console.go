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
	return s.photographConsole(ctx, "ride --headless --autopilot --for=10m --data=village --console=127.0.0.1:0"+asAda, 1200, 900,
		chromedp.Sleep(30*time.Second),
		chromedp.SendKeys(chromedp.CSS("#marker-text"), "Saddle raised\r"),
		chromedp.SendKeys(chromedp.CSS("#who"), "V"),
		chromedp.Sleep(30*time.Second),
		chromedp.ScrollIntoView(chromedp.CSS("#stop")),
	)
}

// photographConsole runs a command for as long as it takes to photograph the console that it serves.
func (s *studio) photographConsole(ctx context.Context, command string, width, height int64, steps ...chromedp.Action[chromedp.Void]) (image.Image, error) {
	server := s.command(ctx, command)
	notices, err := server.StderrPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	defer func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	}()
	address, err := addressIn(notices)
	if err != nil {
		return nil, err
	}
	return photograph(ctx, address, width, height, steps...)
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
