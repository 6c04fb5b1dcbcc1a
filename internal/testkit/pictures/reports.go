package main

import (
	"context"
	"fmt"
	"image"
	"os"

	"github.com/chromedp/chromedp"
)

func (s *studio) sweepReport(ctx context.Context) (image.Image, error) {
	if err := os.CopyFS(s.path("sweep"), os.DirFS("examples/sweep")); err != nil {
		return nil, err
	}
	if err := s.run(ctx, "sweep sweep/rest.yaml --out=sweep/results"); err != nil {
		return nil, err
	}
	return photograph(ctx, "file://"+s.path("sweep/results/report.html"), mostWidth, 935)
}

func (s *studio) tuningReport(ctx context.Context) (image.Image, error) {
	if err := os.CopyFS(s.path("examples"), os.DirFS("examples")); err != nil {
		return nil, err
	}
	if err := s.run(ctx, "sweep tune examples/tuning/encourage.yaml --out=tuned"); err != nil {
		return nil, err
	}
	return photograph(ctx, "file://"+s.path("tuned/report.html"), mostWidth, 1150)
}

// studyReport has the bot rehearse every visit of three participants in the example study.
func (s *studio) studyReport(ctx context.Context) (image.Image, error) {
	const participants, visitsEach = 3, 3
	commands := []string{"study init study"}
	for visit := range participants * visitsEach {
		commands = append(commands, fmt.Sprintf("study run study/study.yaml --participant=T%d --autopilot --headless", 1+visit/visitsEach))
	}
	commands = append(commands, "study export study/study.yaml --out=study/results")
	if err := s.run(ctx, commands...); err != nil {
		return nil, err
	}
	scrollToCharts := chromedp.Evaluate[chromedp.Void](`[...document.querySelectorAll("h2")].find((h) => h.textContent === "Through a visit").scrollIntoView()`)
	return photograph(ctx, "file://"+s.path("study/results/report.html"), mostWidth, 780, scrollToCharts)
}
