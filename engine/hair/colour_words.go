package hair

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"digitalsalon/engine/words"
)

// Order is a change of colour, as a client asks for it.
type Order struct {
	Base   Shade       // all over, which clears what was placed; zero keeps the present one
	Grey   int         // per cent; 0 keeps it
	Placed []Placement // a zero shade leaves the choice to the stylist
}

// Empty reports whether nothing is asked for.
func (o Order) Empty() bool { return o.Base == Shade{} && o.Grey == 0 && len(o.Placed) == 0 }

// On returns the colour after the order.
func (o Order) On(c Colour) Colour {
	if o.Base != (Shade{}) {
		c = Colour{Shade: o.Base}
	}
	if o.Grey > 0 {
		c.Grey = o.Grey
	}
	c.Placed = slices.Clone(c.Placed)
	for _, p := range o.Placed {
		if p.Shade == (Shade{}) {
			p.Shade = usualShade(p.Technique, c.Shade)
		}
		if i := c.find(p.Technique); i >= 0 {
			c.Placed[i] = p
		} else {
			c.Placed = append(c.Placed, p)
		}
	}
	return c
}

// Then returns two orders as one. What is placed stays, whichever comes first.
func (o Order) Then(next Order) Order {
	return Order{cmp.Or(next.Base, o.Base), cmp.Or(next.Grey, o.Grey), slices.Concat(o.Placed, next.Placed)}
}

// ParseOrder reads a text that is all about colour, such as "level 4 ash with caramel balayage".
func ParseOrder(text string) (order Order, err error) {
	const examples = `try "copper", "level 7 ash" or "dark brown with caramel balayage"`
	if utf8.RuneCountInString(text) > words.MaxLength {
		return order, fmt.Errorf("a colour has at most %d characters", words.MaxLength)
	}
	for _, clause := range words.Split(text) {
		reading := ReadOrder(clause)
		switch {
		case reading.Fault != nil:
			return order, reading.Fault
		case reading.RuledOut:
			return order, fmt.Errorf("%.60q rules a colour out; name only what is wanted", text)
		case len(reading.Unread) > 0:
			return order, fmt.Errorf("%.40q is not a shade or a technique; %s", reading.Unread[0], examples)
		}
		order = order.Then(reading.Order)
	}
	if order.Empty() {
		return order, errors.New("no colour is named; " + examples)
	}
	return order, nil
}

// Reading is what one clause says of colour.
type Reading struct {
	Order    Order
	RuledOut bool     // some colour or technique was negated, and is not in the order
	Unread   []string // words that are not about colour
	Fault    error    // a number is out of range
}

// ReadOrder picks the colour out of a clause. Of several bases it takes the last,
// as in "from black to copper".
func ReadOrder(clause words.Clause) (r Reading) {
	p := make(phrase, len(clause))
	for i, word := range clause {
		p[i] = cmp.Or(spellings[word.Text], word.Text)
	}
	for at := 0; at < len(p); {
		order, length, err := p[at:].order()
		switch {
		case length == 0 && !slices.Contains([]string{"a", "an", "with", "on", "hair"}, p[at]):
			r.Unread = append(r.Unread, p[at])
		case length == 0:
		case clause[at].Negated:
			r.RuledOut = true
		case clause[at+length-1].Negated: // "copper, not highlights"
			p = p[:at+slices.IndexFunc(clause[at:], func(w words.Word) bool { return w.Negated })]
			r.RuledOut = true
			continue
		default:
			r.Order, r.Fault = r.Order.Then(order), cmp.Or(r.Fault, err)
		}
		at += max(length, 1)
	}
	return r
}
