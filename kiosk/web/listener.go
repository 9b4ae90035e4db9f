package web

import (
	"bufio"
	"crypto/tls"
	"net"
	"time"
)

// either is a listener that speaks TLS to callers who begin with it, and plain HTTP to the rest.
// So a unit has one port, and links in QR codes open with no warning.
type either struct {
	net.Listener
	accepted chan accepted
	closed   chan struct{}
}

type accepted struct {
	conn net.Conn
	err  error
}

func listenForEither(inner net.Listener, secure *tls.Config) *either {
	l := &either{inner, make(chan accepted), make(chan struct{})}
	go func() {
		for {
			conn, err := inner.Accept()
			if err == nil {
				go l.greet(conn, secure)
			} else if !l.offer(accepted{err: err}) {
				return
			}
		}
	}()
	return l
}

// greet waits for a caller's first byte, and holds up no other caller meanwhile.
func (l *either) greet(conn net.Conn, secure *tls.Config) {
	const handshake = 22
	ahead := bufio.NewReaderSize(conn, 16)
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	first, err := ahead.Peek(1)
	_ = conn.SetReadDeadline(time.Time{})
	if conn = (peeked{conn, ahead}); err == nil && first[0] == handshake {
		conn = tls.Server(conn, secure)
	}
	if err != nil || !l.offer(accepted{conn: conn}) {
		_ = conn.Close()
	}
}

func (l *either) offer(next accepted) bool {
	select {
	case l.accepted <- next:
		return true
	case <-l.closed:
		return false
	}
}

func (l *either) Accept() (net.Conn, error) {
	select {
	case next := <-l.accepted:
		return next.conn, next.err
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

// Close is called once, by the server.
func (l *either) Close() error {
	close(l.closed)
	return l.Listener.Close()
}

type peeked struct {
	net.Conn
	ahead *bufio.Reader
}

func (p peeked) Read(into []byte) (int, error) { return p.ahead.Read(into) }
