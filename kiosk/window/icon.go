package window

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

var iconsByName = map[string][]byte{
	"back": icons.NavigationArrowBack, "backspace": icons.ContentBackspace, "clear": icons.NavigationClose,
	"done": icons.ActionDone, "hand": icons.ActionPanTool, "keyboard": icons.CommunicationChatBubbleOutline, "left": icons.NavigationChevronLeft,
	"more": icons.NavigationRefresh, "right": icons.NavigationChevronRight, "ruler": icons.ImageStraighten,
	"scissors": icons.ContentContentCut, "share": icons.ContentSend, "undo": icons.ContentUndo, "wind": icons.HardwareToys,
}

// drawIcon fills a picture with an icon in white.
func drawIcon(picture *image.RGBA, name string) {
	var rasteriser iconvg.Rasterizer
	rasteriser.SetDstImage(picture, picture.Rect, draw.Src)
	palette := iconvg.Palette{color.RGBA{0xff, 0xff, 0xff, 0xff}}
	if err := iconvg.Decode(&rasteriser, iconsByName[name], &iconvg.DecodeOptions{Palette: &palette}); err != nil {
		panic("no icon named " + name) // Names are constants in package kiosk.
	}
}
