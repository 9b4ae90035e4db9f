// Command salon is Digital Salon: the kiosk, the stylist's pages and the tools
// round them. It parses flags and wires packages. Start at commandLine.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"digitalsalon/engine/cuda"
	"digitalsalon/provisioning/gpu"
)

type commandLine struct {
	globals

	Kiosk     kioskCommand     `cmd:"" help:"Show the touch screen and serve the stylist's pages."`
	Serve     serveCommand     `cmd:"" help:"Serve the stylist's pages alone."`
	Try       tryCommand       `cmd:"" help:"Run a whole visit with no screen: best match, edits, handoff."`
	Search    searchCommand    `cmd:"" help:"Find the styles that fit some words."`
	Styles    stylesCommand    `cmd:"" help:"List the styles."`
	Render    renderCommand    `cmd:"" help:"Draw a style or a handoff file."`
	Portrait  portraitCommand  `cmd:"" help:"Make a portrait: by the image model if there is one, and else a studio render."`
	Inspect   inspectCommand   `cmd:"" help:"Say what a handoff or a file of strands holds."`
	Import    importCommand    `cmd:"" help:"Add a style from a file of strands or a handoff."`
	Export    exportCommand    `cmd:"" help:"Write a style or a handoff as .glb, .hair, .obj or .usda."`
	Open      openCommand      `cmd:"" help:"Put a handoff file from any unit on this one's board, and open it on its kiosk."`
	PIN       pinCommand       `cmd:"" name:"pin" help:"Set the staff PIN, which is read from the terminal or standard input."`
	Pair      pairCommand      `cmd:"" help:"Pair a stylist's phone with the board, or list or revoke phones."`
	Bench     benchCommand     `cmd:"" help:"Time the engine."`
	Setup     setupCommand     `cmd:"" help:"Install the head, the typeface and the models."`
	Provision provisionCommand `cmd:"" help:"Make this machine a kiosk, as a settings file says."`
	Backup    backupCommand    `cmd:"" help:"Back up handoffs, your own styles, the PIN, phones and settings."`
	Restore   restoreCommand   `cmd:"" help:"Bring a backup back."`
	Doctor    doctorCommand    `cmd:"" help:"Check this unit, and say how to fix what is missing."`

	Microphone microphoneCommand `cmd:"" hidden:""`
	Screen     screenCommand     `cmd:"" hidden:""`
	Card       cardCommand       `cmd:"" hidden:""`
}

func main() {
	startLog()
	if err := run(os.Args[1:]); err != nil {
		complain(err)
		if cuda.Linked {
			os.Exit(gpu.FailureCode)
		}
		os.Exit(1)
	}
}

func run(args []string) error {
	var line commandLine
	parser, err := kong.New(&line, kong.Name("salon"), kong.Description("See a haircut in 3D, restyle it, and hand it to a stylist."),
		kong.Vars(clientHelp()), kong.BindToProvider(untilSignalled), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if err != nil {
		return err
	}
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%.200s; see `salon --help`", err.Error())
	}
	name, _, _ := strings.Cut(command.Command(), " ")
	if name != "provision" && name != "setup" {
		if err := line.leaveRoot(); err != nil {
			return err
		}
	}
	long := name == "kiosk" || name == "bench"
	if err := line.chooseBackend(long); err != nil {
		return err
	}
	if !long { // Those say it once they are under way.
		line.sayBackend()
	}
	return command.Run(&line.globals)
}

// untilSignalled is for commands that clean up before they end. A second signal
// ends the program at once.
func untilSignalled() (context.Context, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, nil
}
