package render

import "digitalsalon/engine/kernel"

// binner sorts boxes into tiles. Each core counts and then writes its own share
// of the boxes through its own cursors, so the order is the same in every run.
type binner struct {
	runner  *kernel.Runner
	shares  [2]kernel.Bin
	addUp   kernel.AddUp
	cursors kernel.SetCursors
	order   kernel.OrderEntries
	entries []kernel.Entry
}

func (b *binner) sort(runner *kernel.Runner, boxes []kernel.Boxes, tilesAcross, tiles, slices int) kernel.Bins {
	b.runner = runner
	for i := range b.shares {
		share := &b.shares[i]
		share.Boxes, share.TilesAcross, share.Slices, share.Write = boxes, int32(tilesAcross), int32(slices), false
		resize(&share.Cursors, tiles*slices)
	}
	runner.Each(b, len(b.shares))

	tally := &b.addUp.Tally
	tally.First, tally.Second, tally.TilesAcross, tally.Slices = b.shares[0].Cursors, b.shares[1].Cursors, int32(tilesAcross), int32(slices)
	resize(&tally.OfTiles, tiles)
	kernel.Clear(runner, resize(&tally.OfLines, tiles/tilesAcross))
	runner.RunHere(&b.addUp, 0, kernel.Rows(tiles))
	b.cursors.Tally = *tally
	starts := resize(&b.cursors.Starts, tiles+1)
	runner.RunHere(&b.cursors, 0, kernel.Rows(len(starts)))
	kernel.Fetch(runner, starts[tiles:])

	bins := kernel.Bins{Starts: starts, Entries: resize(&b.entries, int(starts[tiles]))}
	for i := range b.shares {
		b.shares[i].Write, b.shares[i].Entries = true, bins.Entries
	}
	runner.Each(b, len(b.shares))
	if runner.OnCard() {
		b.order = kernel.OrderEntries{Bins: bins, Cursors: tally.First, Slices: tally.Slices, Out: resize(&b.order.Out, len(bins.Entries))}
		runner.Run(&b.order, kernel.Rows(len(bins.Entries)))
		bins.Entries = b.order.Out
	}
	return bins
}

func (b *binner) Part(index int) {
	share := &b.shares[index]
	if !share.Write {
		kernel.Clear(b.runner, share.Cursors)
	}
	b.runner.RunHalf(share, index, kernel.BinStripe, len(share.Boxes))
}
