package render

import "digitalsalon/engine/kernel"

// binner sorts boxes into tiles. Each core counts and then writes its own share
// of the boxes through its own cursors, so the order is the same in every run.
type binner struct {
	bins   kernel.Bins
	shares [2]kernel.Bin
	runner *kernel.Runner
}

// stripe is how many rows of boxes go to one core before the next has a turn.
const stripe = 512

func (b *binner) sort(runner *kernel.Runner, boxes []kernel.Boxes, tilesAcross, tiles, slices int) kernel.Bins {
	b.runner = runner
	for i := range b.shares {
		share := &b.shares[i]
		share.Boxes, share.TilesAcross, share.Slices, share.Write = boxes, int32(tilesAcross), int32(slices), false
		resize(&share.Cursors, tiles*slices)
	}
	runner.Each(b, len(b.shares))

	starts, total := resize(&b.bins.Starts, tiles+1), int32(0)
	for tile := range tiles {
		starts[tile] = total
		first, second := b.shares[0].Cursors[tile*slices:][:slices], b.shares[1].Cursors[tile*slices:][:slices]
		for i := range first {
			first[i], second[i], total = total, total+first[i], total+first[i]+second[i]
		}
	}
	starts[tiles] = total

	resize(&b.bins.Entries, int(total))
	for i := range b.shares {
		b.shares[i].Write, b.shares[i].Entries = true, b.bins.Entries
	}
	runner.Each(b, len(b.shares))
	return b.bins
}

func (b *binner) Part(index int) {
	share := &b.shares[index]
	if !share.Write {
		clear(share.Cursors)
	}
	for from := index * stripe; from < len(share.Boxes); from += len(b.shares) * stripe {
		b.runner.RunHere(share, from, min(from+stripe, len(share.Boxes)))
	}
}
