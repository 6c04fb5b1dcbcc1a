package main

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"time"

	"github.com/chromedp/chromedp"
)

// photograph opens a page in headless Chromium, which can look up no name, and returns the top of it after the steps.
func photograph(ctx context.Context, address string, width, height int64, steps ...chromedp.Action[chromedp.Void]) (image.Image, error) {
	ctx, stop := context.WithTimeout(ctx, 4*time.Minute)
	defer stop()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.NoSandbox,
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(2*time.Minute),
		chromedp.Flag("disable-lcd-text", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()

	if err := chromedp.Do(ctx, chromedp.EmulateViewport(width, height), chromedp.Navigate(address)); err != nil {
		return nil, err
	}
	if err := chromedp.Do(ctx, steps...); err != nil {
		return nil, err
	}
	shot, err := chromedp.Run(ctx, chromedp.CaptureScreenshot())
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(shot))
}
