package main

import (
	"context"
	"fmt"
	"image"
	"os"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

const deskCommand = "study console desk/study.yaml --data=desk/data --address=127.0.0.1:0"

// openDesk enrols some codes in the six-week example, who start on different days.
func (s *studio) openDesk(ctx context.Context) error {
	if err := os.RemoveAll(s.path("desk")); err != nil {
		return err
	}
	const ofDesk = " desk/study.yaml --data=desk/data --participant=P0"
	commands := []string{"study init desk --example=six-weeks"}
	for i, daysAhead := range []int{-9, -6, 0, 4} {
		start := time.Now().AddDate(0, 0, daysAhead).Format(time.DateOnly)
		commands = append(commands, fmt.Sprintf("study enrol%s%d --start=%s --stratum=activity=%s", ofDesk, i+1, start, []string{"low", "high"}[i%2]))
	}
	return s.run(ctx, append(commands, "study mark"+ofDesk+"1 --as=missed", "study mark"+ofDesk+"1 --as=dropped-out --reason=Unwell", "study mark"+ofDesk+"2 --as=missed")...)
}

func (s *studio) participants(ctx context.Context) (image.Image, error) {
	if err := s.openDesk(ctx); err != nil {
		return nil, err
	}
	return s.photographConsole(ctx, deskCommand, mostWidth, 620, chromedp.WaitVisible(chromedp.CSS("#participant-P01")))
}

// questionnaire moves the example's second one to before the first visit, so that no one need ride for it.
func (s *studio) questionnaire(ctx context.Context) (image.Image, error) {
	if err := s.openDesk(ctx); err != nil {
		return nil, err
	}
	text, err := os.ReadFile(s.path("desk/study.yaml"))
	if err != nil {
		return nil, err
	}
	moved := strings.NewReplacer("before: first", "after: last", "after: [3, 6, 9, 12, 15, 18]", "before: first").Replace(string(text))
	if err := os.WriteFile(s.path("desk/study.yaml"), []byte(moved), 0o600); err != nil {
		return nil, err
	}
	return s.photographConsole(ctx, deskCommand, 820, 720,
		chromedp.Click(chromedp.CSS("#participant-P03 button")),
		chromedp.WaitVisible(chromedp.CSS("#link-address")),
		chromedp.Evaluate[chromedp.Void](`document.getElementById("link-address").target = ""`),
		chromedp.Click(chromedp.CSS("#link-address")),
		chromedp.Sleep(3*time.Second),
		chromedp.Click(chromedp.CSS("fieldset:nth-child(4) label:nth-child(4)")),
		chromedp.Click(chromedp.CSS(".line")),
		chromedp.Evaluate[chromedp.Void](`document.querySelector("fieldset:nth-child(4)").scrollIntoView()`),
		chromedp.Sleep(time.Second),
	)
}
