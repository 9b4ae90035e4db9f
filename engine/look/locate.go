package look

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// mostKeys is far more than a recipe has. The decoder's time grows with their square.
const mostKeys = 500

// writtenKey is a dotted key where it stands in a file.
type writtenKey struct {
	key    string
	offset uint32
	value  []byte
}

// keysOf lists a file's keys as far as it parses, and refuses too many.
func keysOf(file []byte) (keys []writtenKey, err error) {
	var visit func(table string, node *unstable.Node) string
	visit = func(table string, node *unstable.Node) string {
		switch node.Kind {
		case unstable.Array, unstable.InlineTable:
			for children := node.Children(); len(keys) <= mostKeys && children.Next(); {
				visit(table, children.Node())
			}
		case unstable.Table, unstable.ArrayTable, unstable.KeyValue:
			for parts := node.Key(); len(keys) <= mostKeys && parts.Next(); {
				table = strings.TrimPrefix(fmt.Sprintf("%s.%.80s", table, parts.Node().Data), ".")
				keys = append(keys, writtenKey{key: table, offset: parts.Node().Raw.Offset})
			}
			if node.Kind == unstable.KeyValue {
				keys[len(keys)-1].value = node.Value().Data
				visit(table, node.Value())
			}
		default:
		}
		return table
	}
	var parser unstable.Parser
	parser.Reset(file)
	for table := ""; parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			visit(table, node)
		} else {
			table = visit("", node)
		}
		if len(keys) > mostKeys {
			return nil, fmt.Errorf("line %d: a recipe has at most %d keys", keys[mostKeys].line(file), mostKeys)
		}
	}
	return keys, nil
}

func (k writtenKey) line(file []byte) int { return 1 + bytes.Count(file[:k.offset], []byte("\n")) }

// lineOf returns the line of a bad key; for one that is left out, the line of its
// table, or else the first. Tiers repeat their keys, so the value tells which.
func lineOf(bad *KeyError, keys []writtenKey, file []byte) int {
	var best writtenKey
	for _, k := range keys {
		quoted := len(k.value) < 80 && (strings.HasPrefix(bad.Fault, fmt.Sprintf("is %s;", k.value)) || strings.HasPrefix(bad.Fault, fmt.Sprintf("is %q;", k.value)))
		if k.key == bad.Key && quoted {
			return k.line(file)
		}
		if len(k.key) > len(best.key) && strings.HasPrefix(bad.Key+".", k.key+".") {
			best = k
		}
	}
	return best.line(file)
}
