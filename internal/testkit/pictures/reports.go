package main

import (
	"context"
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
	return photograph(ctx, "file://"+s.path("tuned/report.html"), mostWidth, 1310)
}

// studyReport rehearses the six-week example.
func (s *studio) studyReport(ctx context.Context) (image.Image, error) {
	if err := s.run(ctx, "study init study --example=six-weeks", "study rehearse study/study.yaml --out=study/results"); err != nil {
		return nil, err
	}
	scrollToRide := chromedp.Evaluate[chromedp.Void](`[...document.querySelectorAll("h2")].find((h) => h.textContent === "Phase: ride").scrollIntoView()`)
	return photograph(ctx, "file://"+s.path("study/results/report.html"), mostWidth, 780, scrollToRide)
}
