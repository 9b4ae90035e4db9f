package appliance

import (
	"errors"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// Account is the numbers of User.
type Account struct {
	User, Group int
	groups      []int
	home        string
}

// FindAccount looks User up.
func FindAccount() (a Account, err error) {
	found, err := user.Lookup(User)
	if err != nil {
		return a, fmt.Errorf("there is no user %s; install the package, or run `sudo make install`", User)
	}
	a.User, _ = strconv.Atoi(found.Uid)
	a.Group, _ = strconv.Atoi(found.Gid)
	a.home = found.HomeDir
	groups, err := found.GroupIds()
	for _, group := range groups {
		number, _ := strconv.Atoi(group)
		a.groups = append(a.groups, number)
	}
	return a, err
}

// Become gives up root for good, so that what a command writes belongs to the kiosk.
func (a Account) Become() error {
	return errors.Join(syscall.Setgroups(a.groups), syscall.Setgid(a.Group), syscall.Setuid(a.User), os.Setenv("HOME", a.home))
}
