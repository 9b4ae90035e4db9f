package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"digitalsalon/kiosk/visit"
	"digitalsalon/store"
)

type pinCommand struct{}

func (*pinCommand) Run(g *globals) error {
	settings, err := g.settings(addressFlags{})
	if err != nil {
		return err
	}
	pin, err := askPIN()
	if err == nil {
		err = openStore(settings).SetPIN(pin)
	}
	if err != nil {
		return err
	}
	return g.print(map[string]bool{"set": true}, func() { fmt.Println("The staff PIN is set.") })
}

// askPIN takes no flag, as other users can read a command's arguments.
func askPIN() (string, error) {
	input := int(os.Stdin.Fd())
	if !term.IsTerminal(input) {
		line, _ := bufio.NewReader(transform.NewReader(io.LimitReader(os.Stdin, 256), unicode.BOMOverride(transform.Nop))).ReadString('\n')
		return strings.TrimSpace(line), nil
	}
	var typed [2]string
	for i, prompt := range []string{fmt.Sprintf("New staff PIN, of 4 to %d digits: ", store.MostPINDigits), "Again: "} {
		fmt.Fprint(os.Stderr, prompt)
		line, err := term.ReadPassword(input)
		if fmt.Fprintln(os.Stderr); err != nil {
			return "", err
		}
		typed[i] = strings.TrimSpace(string(line))
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two PINs differ, so nothing was changed")
	}
	return typed[0], nil
}

type pairCommand struct {
	List   bool   `xor:"job" help:"List the paired phones."`
	Revoke string `xor:"job" placeholder:"ID" help:"Shut out the phone with this ID or name."`
	Out    string `xor:"job" placeholder:"FILE.png" help:"Also write the QR code as a picture."`
	addressFlags
}

func (c *pairCommand) Run(g *globals) error {
	settings, err := g.settings(c.addressFlags)
	if err != nil {
		return err
	}
	site := openSite(settings)
	if c.List || c.Revoke != "" {
		return c.manage(g, site.Store)
	}
	fingerprint, err := site.Fingerprint()
	if err != nil {
		return err
	}
	invited, err := site.Store.Invite()
	if err != nil {
		return err
	}
	link := visit.SecureLink(linkBase(settings), visit.PairPath, invited)
	code, err := qrcode.New(link, qrcode.Low)
	if err == nil && c.Out != "" {
		err = writePNG(c.Out, code.Image(-10))
	}
	if err != nil {
		return err
	}
	return g.print(map[string]any{"url": link, "expires": time.Now().Add(store.InvitationLifetime).Truncate(time.Second), "fingerprint": fingerprint}, func() {
		for line := range strings.Lines(code.ToSmallString(true)) { // Black on white, whatever the terminal's colours.
			fmt.Printf("\x1b[30;107m%s\x1b[0m\n", strings.TrimSuffix(line, "\n"))
		}
		fmt.Printf("Scan this, or open %s\nIt pairs one phone, within %.0f minutes, while `salon kiosk` or `salon serve` runs.\n", link, store.InvitationLifetime.Minutes())
		if fingerprint != "" {
			fmt.Printf("The browser warns once, as the unit made its own certificate. Its SHA-256 fingerprint starts %s.\n", fingerprint)
		}
	})
}

// manage lists the phones, after revoking any.
func (c *pairCommand) manage(g *globals, data *store.Store) error {
	const shown = 8 // characters of an ID
	phones, err := data.Phones()
	if err != nil {
		return err
	}
	if c.Revoke != "" {
		named := slices.DeleteFunc(slices.Clone(phones), func(p store.Phone) bool {
			return !strings.EqualFold(p.Name, c.Revoke) && (len(c.Revoke) < shown || !strings.HasPrefix(p.ID, c.Revoke))
		})
		if len(named) != 1 {
			return fmt.Errorf("%d phones go by %.40q; take an ID from `salon pair --list`", len(named), c.Revoke)
		}
		if err := data.Revoke(named[0]); err != nil {
			return err
		}
		phones = slices.DeleteFunc(phones, func(p store.Phone) bool { return p.ID == named[0].ID })
	}
	return g.print(phones, func() {
		printTable(func(line func(string, ...any)) {
			line("id\tpaired\tname")
			for _, p := range phones {
				line("%.*s\t%s\t%s", shown, p.ID, p.Paired.Local().Format("2006-01-02 15:04"), p.Name)
			}
		})
	})
}
