package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
)

// BucketSettings says where a salon publishes its handoffs. Folder keeps it apart from other salons'.
type BucketSettings struct {
	Endpoint, Region, Name, Folder string
	PublicURL                      string // of the bucket's root
	AccessKey, SecretKey           string
}

// Bucket is a salon's folder in an S3-compatible bucket. Only its folder h is public.
type Bucket struct {
	settings BucketSettings
	client   *minio.Client
	// Page writes the public page of a handoff's last revision. link gives the address of one of its files.
	Page func(w io.Writer, h Handoff, link func(name string) string) error
}

const (
	publicFolder = "h/"     // TOKEN/index.html and TOKEN/SUM/FILE
	indexFolder  = "index/" // TOKEN
	goneFolder   = "gone/"  // ID
	pageFile     = "index.html"
	mostObject   = 64 << 20
)

// OpenBucket contacts nothing. It takes its keys from the settings alone.
func OpenBucket(s BucketSettings) (*Bucket, error) {
	endpoint, err := url.Parse(s.Endpoint)
	if err != nil {
		return nil, err
	}
	s.PublicURL = strings.TrimRight(cmp.Or(s.PublicURL, strings.TrimRight(s.Endpoint, "/")+"/"+s.Name), "/")
	client, err := minio.New(endpoint.Host, &minio.Options{
		Creds: credentials.NewStaticV4(s.AccessKey, s.SecretKey, ""), Secure: endpoint.Scheme == "https", Region: cmp.Or(s.Region, "us-east-1"), MaxRetries: 1,
	})
	return &Bucket{settings: s, client: client}, err
}

func (b *Bucket) key(name string) string { return b.settings.Folder + "/" + name }

// Link returns the public address of a handoff.
func (b *Bucket) Link(token Token) string {
	return b.settings.PublicURL + "/" + b.key(publicFolder+string(token)+"/"+pageFile)
}

var tokenInAddress = regexp.MustCompile(`(/|%2F)[A-Z2-7]{26,}`)

// explainBucket keeps tokens out of an error, which may be logged.
func explainBucket(err error) error {
	if err == nil {
		return nil
	}
	switch code := minio.ToErrorResponse(err).Code; code {
	case "":
		return errors.New("the bucket cannot be reached: " + tokenInAddress.ReplaceAllString(err.Error(), "/…"))
	default:
		return fmt.Errorf("the bucket answers %.60s; check its endpoint, name, region and keys", code)
	}
}

func (b *Bucket) put(ctx context.Context, name string, data []byte) (etag string, err error) {
	options := minio.PutObjectOptions{ContentType: mime.TypeByExtension(path.Ext(name)), CacheControl: "private, no-cache", DisableMultipart: true, SendContentMd5: true}
	info, err := b.client.PutObject(ctx, b.settings.Name, b.key(name), bytes.NewReader(data), int64(len(data)), options)
	return strings.Trim(info.ETag, `"`), explainBucket(err)
}

func (b *Bucket) get(ctx context.Context, name string) (data []byte, etag string, err error) {
	body, info, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.settings.Name, b.key(name), minio.GetObjectOptions{})
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return nil, "", fs.ErrNotExist
	} else if err != nil {
		return nil, "", explainBucket(err)
	}
	defer body.Close()
	data, err = io.ReadAll(io.LimitReader(body, mostObject))
	return data, strings.Trim(info.ETag, `"`), explainBucket(err)
}

// list returns the names in a folder, with their ETags.
func (b *Bucket) list(ctx context.Context, folder string, recursive bool) (map[string]string, error) {
	found := map[string]string{}
	for object := range b.client.ListObjectsIter(ctx, b.settings.Name, minio.ListObjectsOptions{Prefix: b.key(folder), Recursive: recursive}) {
		if object.Err != nil {
			return nil, explainBucket(object.Err)
		}
		found[strings.TrimSuffix(strings.TrimPrefix(object.Key, b.key(folder)), "/")] = strings.Trim(object.ETag, `"`)
	}
	return found, ctx.Err()
}

func (b *Bucket) remove(ctx context.Context, name string) error {
	return explainBucket(b.client.RemoveObject(ctx, b.settings.Name, b.key(name), minio.RemoveObjectOptions{}))
}

// asStranger makes a request with no keys.
func asStranger(ctx context.Context, address string) (status int, body []byte, date time.Time, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return 0, nil, date, explainBucket(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, nil, date, explainBucket(err)
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(io.LimitReader(response.Body, 4096))
	date, _ = http.ParseTime(response.Header.Get("Date"))
	return response.StatusCode, body, date, nil
}

// checkPrivate fails if the public can list the bucket, which would give away every link. It returns the bucket's time.
func (b *Bucket) checkPrivate(ctx context.Context) (now time.Time, err error) {
	query := "/?" + url.Values{"list-type": {"2"}, "max-keys": {"1"}, "prefix": {b.key(publicFolder)}}.Encode()
	for _, root := range []string{b.settings.PublicURL, strings.TrimRight(b.settings.Endpoint, "/") + "/" + b.settings.Name} {
		var body []byte
		if _, body, now, err = asStranger(ctx, root+query); err != nil {
			return now, err
		} else if bytes.Contains(body, []byte("<ListBucketResult")) {
			return now, errors.New("anyone can list the bucket, so nothing is published; take that right from the public")
		}
	}
	if now.IsZero() {
		return now, errors.New("the bucket's answers have no date; check its endpoint")
	}
	return now, nil
}

func (b *Bucket) checkPublic(ctx context.Context, name string) error {
	status, _, _, err := asStranger(ctx, b.settings.PublicURL+"/"+b.key(name))
	if err == nil && status != http.StatusOK {
		return fmt.Errorf("the public cannot open the bucket's pages (%d); run `salon provision`, or let anyone read %s*", status, b.key(publicFolder))
	}
	return err
}

// Check says why links to the bucket would not work or be safe, if so.
func (b *Bucket) Check(ctx context.Context) error {
	const probe = publicFolder + "probe.txt"
	_, err := b.checkPrivate(ctx)
	if err == nil {
		_, err = b.put(ctx, probe, []byte("Digital Salon\n"))
	}
	if err != nil {
		return err
	}
	return b.checkPublic(ctx, probe)
}

// AllowReading lets anyone who has a link open it, in any salon's folder, if the bucket has no policy yet.
func (b *Bucket) AllowReading(ctx context.Context) error {
	if present, err := b.client.GetBucketPolicy(ctx, b.settings.Name); err != nil || present != "" {
		return explainBucket(err)
	}
	policy, _ := json.Marshal(map[string]any{"Version": "2012-10-17", "Statement": []any{map[string]any{
		"Effect": "Allow", "Principal": "*", "Action": []string{"s3:GetObject"}, "Resource": []string{"arn:aws:s3:::" + b.settings.Name + "/*/" + publicFolder + "*"},
	}}})
	return explainBucket(b.client.SetBucketPolicy(ctx, b.settings.Name, string(policy)))
}
