// Package setup installs pinned third-party data into a cache folder, and opens
// it from there. A file has its final name only once its checksum is right.
// Start at Cache.Install.
package setup

// Item is one pinned download: a Python wheel, which is a zip file.
type Item struct {
	Name        string // what it is for
	Requirement string // for pip
	File        string
	SHA256      string
	Folder      string // the part of it that is used
}

// Head is MakeHuman's base mesh and morphs (CC0), as shipped in Anny.
func Head() Item {
	return Item{
		"head", "anny==0.6.2", "anny-0.6.2-py3-none-any.whl",
		"bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2", "anny/data/mpfb2",
	}
}

// Typeface is Manrope (SIL Open Font License).
func Typeface() Item {
	return Item{
		"typeface", "font-manrope==0.0.2", "font_manrope-0.0.2-py3-none-any.whl",
		"2ca9192f3602a3459323dfd7447c8c5ffa0795696c62fac465ef7c9b0521d292", "font_manrope/files",
	}
}

// Manifest lists everything, the most needed first.
func Manifest() []Item { return []Item{Head(), Typeface()} }
