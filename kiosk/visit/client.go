package visit

import (
	"cmp"
	"slices"

	"digitalsalon/engine/catalog"
	"digitalsalon/engine/copilot"
	"digitalsalon/engine/hair"
	"digitalsalon/engine/hairfile"
	"digitalsalon/engine/head"
	"digitalsalon/engine/look"
)

// Client is what a client has said of themselves. What they skipped is empty, and
// is then taken from the model of each style.
type Client struct {
	hairfile.Client
	Person    head.Person `json:"person"`
	Thickness string      `json:"thickness"`
	Hairline  string      `json:"hairline"`

	Beard string       `json:"-"` // a ready shape that stays on as they try styles
	Seen  catalog.Seen `json:"-"` // in their photo of a haircut; it is never written down
}

// Faced returns a look with the client's own face if that is on, and else with its stock one.
func (c Client) Faced(l look.Look) look.Look {
	if l.Likeness = c.Person.Likeness; l.Likeness != nil {
		l.Skin = c.Person.Skin
	}
	return l
}

// Wearing returns a look on the client's head and hair, with its edits.
func (c Client) Wearing(l look.Look) look.Look {
	if c.Person.Face != "" {
		l.Face, l.Shape, l.Skin = c.Person.Face, "", 0
	}
	if c.Person.Shape != "" {
		l.Shape = c.Person.Shape
	}
	if c.Person.Skin != 0 {
		l.Skin = c.Person.Skin
	}
	if c.Texture != "" {
		l = l.On(c.Texture)
	}
	if shade, ok := hair.FindColour(cmp.Or(c.Colour, c.Guess)); ok {
		l.Colour = shade
	}
	l.Thickness, l.Hairline = c.Thickness, c.Hairline
	return c.Faced(l)
}

// Trying returns a style on the client, in any colour that their wish names. If the
// wish asked for a curl, the style keeps its own.
func (c Client) Trying(style catalog.Style, wish string, ownCurl bool) look.Look {
	if !ownCurl {
		c.Texture = ""
	}
	l := c.Wearing(look.Of(style.Recipe))
	l.Colour = copilot.ColourIn(wish).On(l.Colour)
	return l
}

// Matching returns a match on the client, with any changes that their wish asked of it.
func (c Client) Matching(m catalog.Match, wish string) (look.Look, error) {
	style, err := m.Style()
	if err != nil {
		return look.Look{}, err
	}
	l := c.Trying(style, wish, m.OwnCurl)
	for _, change := range m.Changes {
		if plan, e := l.Plan(), (look.Edit{Change: &change}); plan.Refuses(e) == nil {
			l = l.With(e)
		}
	}
	if c.Beard != "" && (c.Person.Face != "" || c.Person.Likeness != nil || head.IsMan(l.Face)) {
		l = l.With(look.Beard(c.Beard))
	}
	return l, nil
}

// mostAsked is how many requests that Tony could not carry out go to the stylist.
const mostAsked = 4

// Answered returns the client with a request noted for their stylist, if it was beyond Tony.
func (c Client) Answered(r Reply) Client {
	if r.Beyond && !slices.Contains(c.Asked, r.Said) {
		c.Asked = append(slices.Clone(c.Asked[max(len(c.Asked)-mostAsked+1, 0):]), r.Said)
	}
	return c
}

// Told returns what goes to the stylist. Their present cut is on the hair that they last said they have.
func (c Client) Told() hairfile.Client {
	if c.Hair != nil {
		c.Person.Likeness = nil
		present := c.Wearing(*c.Hair)
		c.Hair = &present
	}
	return c.Client
}

// After returns the client once they have said whatever some commands say of them.
func (c Client) After(commands string) Client {
	for _, wish := range copilot.Understand(commands) {
		if wish.Kind == copilot.Tell {
			c = c.told(wish)
		}
	}
	return c
}

func (c Client) told(wish copilot.Wish) Client {
	switch wish.Key {
	case "texture":
		c.Texture = hair.Texture(wish.To)
	case "colour":
		c.Colour = wish.To
	case "shape":
		c.Person.Shape = wish.To
	case "thickness":
		c.Thickness = wish.To
	case "hairline":
		c.Hairline = wish.To
	}
	return c
}
