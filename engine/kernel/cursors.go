package kernel

// BinStripe is how many rows of boxes go to one core before the other has a turn.
const BinStripe = 512

// Tally is the counts that two cores made with Bin, on their way to being cursors.
type Tally struct {
	First, Second       []int32
	TilesAcross, Slices int32
	OfTiles, OfLines    []int32 // totals; a line is TilesAcross tiles
}

// AddUp fills a tally's totals. OfLines must start at zero. A thread is one tile.
type AddUp struct{ Tally Tally }

//kernel:scalar
func (k *AddUp) Thread(row int32, lane Lane) {
	t, tile := &k.Tally, row*Lanes+lane
	if tile >= int32(len(t.OfTiles)) {
		return
	}
	total, first, second := int32(0), t.First, t.Second
	for i, end := tile*t.Slices, (tile+1)*t.Slices; i < end; i++ {
		total += first[i] + second[i]
	}
	t.OfTiles[tile] = total
	AtomicAdd(&t.OfLines[tile/t.TilesAcross], total)
}

// SetCursors turns the counts into places in the entries. A thread is one tile,
// and one more marks the end.
type SetCursors struct {
	Tally  Tally
	Starts []int32
}

//kernel:scalar
func (k *SetCursors) Thread(row int32, lane Lane) {
	t, tile := &k.Tally, row*Lanes+lane
	if tile >= int32(len(k.Starts)) {
		return
	}
	at, line := int32(0), tile/t.TilesAcross
	for before := range line {
		at += t.OfLines[before]
	}
	for before := line * t.TilesAcross; before < tile; before++ {
		at += t.OfTiles[before]
	}
	k.Starts[tile] = at
	if tile == int32(len(t.OfTiles)) || t.OfTiles[tile] == 0 {
		return
	}
	first, second := t.First, t.Second
	for i, end := tile*t.Slices, (tile+1)*t.Slices; i < end; i++ {
		first[i], second[i], at = at, at+first[i], at+first[i]+second[i]
	}
}

// OrderEntries puts the entries of each slice of each tile in the order that two
// cores write them in. A card writes them in any order, and hair that is blended
// so would flicker. A thread is one entry.
type OrderEntries struct {
	Bins    Bins
	Cursors []int32 // as Bin left them
	Slices  int32
	Out     []Entry
}

//kernel:scalar
func (k *OrderEntries) Thread(row int32, lane Lane) {
	index := row*Lanes + lane
	if index >= int32(len(k.Out)) {
		return
	}
	e, tile := k.Bins.Entries[index], k.Bins.tileOf(index)
	cursor, first := tile*k.Slices+e.Blocks>>16, k.Bins.Starts[tile]
	if e.Blocks>>16 > 0 {
		first = k.Cursors[cursor-1]
	}
	place := first
	for other, end := first, k.Cursors[cursor]; other < end; other++ {
		if k.Bins.Entries[other].turn() < e.turn() {
			place++
		}
	}
	k.Out[place] = e
}

func (e Entry) turn() int32 { return e.Item/(Lanes*BinStripe)&1<<30 | e.Item }

func (b *Bins) tileOf(entry int32) int32 {
	tile, past := int32(0), int32(len(b.Starts))-1
	for tile+1 < past {
		if middle := (tile + past) / 2; b.Starts[middle] <= entry {
			tile = middle
		} else {
			past = middle
		}
	}
	return tile
}
