package window

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/exp/shiny/iconvg"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

var iconsByName = map[string][]byte{
	"above": icons.NavigationExpandLess, "advanced": icons.ImageTune, "back": icons.NavigationArrowBack, "backspace": icons.ContentBackspace,
	"below": icons.NavigationExpandMore, "browse": icons.NavigationApps, "brush": icons.ImageBrush, "centre": icons.ImageCenterFocusWeak,
	"clear": icons.NavigationClose, "colour": icons.ImagePalette, "compare": icons.ActionViewColumn, "done": icons.ActionDone,
	"down": icons.NavigationArrowDownward, "face": icons.ActionFace, "forward": icons.NavigationArrowForward, "hand": icons.ActionPanTool,
	"lock": icons.ActionLockOutline, "phone": icons.HardwareSmartphone, "hidden": icons.ActionVisibilityOff, "humid": icons.ActionOpacity, "keep": icons.ActionFavoriteBorder,
	"keyboard": icons.CommunicationChatBubbleOutline, "left": icons.NavigationChevronLeft, "less": icons.ContentRemove, "microphone": icons.AVMic, "mirror": icons.ImageFlip,
	"more": icons.NavigationRefresh, "nod": icons.ActionSwapVert, "pause": icons.AVPause, "play": icons.AVPlayArrow, "plus": icons.ContentAdd,
	"camera": icons.ImagePhotoCamera, "photo": icons.ImagePhoto,
	"reach": icons.ActionAccessible, "redo": icons.ContentRedo, "right": icons.NavigationChevronRight, "ruler": icons.ImageStraighten,
	"scissors": icons.ContentContentCut, "share": icons.ContentSend, "skin": icons.ImageTonality, "touch": icons.ActionTouchApp,
	"undo": icons.ContentUndo, "up": icons.NavigationArrowUpward, "view": icons.ActionSearch, "waiting": icons.NavigationMoreHoriz,
	"weeks": icons.ActionDateRange, "zoom-in": icons.ActionZoomIn, "zoom-out": icons.ActionZoomOut,
}

// drawIcon fills a picture with an icon in white.
func drawIcon(picture *image.RGBA, name string) {
	if strokes, ours := sketches[name]; ours {
		sketch(picture, strokes)
		return
	}
	var rasteriser iconvg.Rasterizer
	rasteriser.SetDstImage(picture, picture.Rect, draw.Src)
	palette := iconvg.Palette{color.RGBA{0xff, 0xff, 0xff, 0xff}}
	if err := iconvg.Decode(&rasteriser, iconsByName[name], &iconvg.DecodeOptions{Palette: &palette}); err != nil {
		panic("no icon named " + name) // Names are constants in package kiosk.
	}
}
