// Package storetest gives tests a real S3 server on loopback.
package storetest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
)

// The bucket that a Server has, and its keys.
const Bucket, AccessKey, SecretKey = "looks", "salon", "only-for-tests"

// Server is SeaweedFS.
type Server struct {
	Endpoint string
	Client   *minio.Client
	t        testing.TB
	args     []string
	running  atomic.Pointer[exec.Cmd] // a request under way may kill it
}

// Start returns a server with an empty bucket.
func Start(t testing.TB) *Server {
	_, here, _, _ := runtime.Caller(0)
	program := filepath.Join(filepath.Dir(here), "../../bin/seaweedfs/bin/weed")
	if _, err := os.Stat(program); err != nil {
		t.Skip("needs SeaweedFS, which `make test` installs if there is micromamba")
	}
	dir := t.TempDir()
	identities := fmt.Sprintf(`{"identities":[{"name":"salon","credentials":[{"accessKey":%q,"secretKey":%q}],"actions":["Admin","Read","Write","List"]}]}`, AccessKey, SecretKey)
	if err := os.WriteFile(filepath.Join(dir, "s3.json"), []byte(identities), 0o600); err != nil {
		t.Fatal(err)
	}
	s := &Server{t: t, args: []string{program, "server", "-dir=" + dir, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.volumeSizeLimitMB=64",
		"-master.resumeState", "-master.electionTimeout=500ms", "-volume.max=20", "-volume.minFreeSpace=0", "-s3", "-s3.config=" + filepath.Join(dir, "s3.json"), "-s3.port.iceberg=0"}}
	for _, flag := range []string{"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc", "s3.port.grpc", "s3.port"} {
		held, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		s.args, s.Endpoint = append(s.args, fmt.Sprintf("-%s=%d", flag, held.Addr().(*net.TCPAddr).Port)), "http://"+held.Addr().String()
		_ = held.Close()
	}
	s.Client, _ = minio.New(strings.TrimPrefix(s.Endpoint, "http://"), &minio.Options{Creds: credentials.NewStaticV4(AccessKey, SecretKey, ""), Region: "us-east-1", MaxRetries: 1})
	t.Cleanup(s.Kill)
	s.Resume()
	return s
}

// Kill stops the server at once.
func (s *Server) Kill() {
	if running := s.running.Swap(nil); running != nil {
		_ = running.Process.Kill()
		_ = running.Wait()
	}
}

// Resume starts it on the same data, and waits until it takes uploads.
func (s *Server) Resume() {
	server := exec.Command(s.args[0], s.args[1:]...)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := server.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.running.Store(server)
	for start := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		_ = s.Client.MakeBucket(s.t.Context(), Bucket, minio.MakeBucketOptions{})
		_, err := s.Client.PutObject(s.t.Context(), Bucket, "ready", strings.NewReader(strings.Repeat("x", 9999)), 9999, minio.PutObjectOptions{})
		if err == nil {
			return
		} else if time.Since(start) > 2*time.Minute {
			s.t.Fatal(err)
		}
	}
}
