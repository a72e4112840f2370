#include "draw/bitmap/webp_file.h"

#include "draw/bitmap/exif.h"
#include "draw/bitmap/pixels.h"
#include "draw/bitmap/profile.h"

#include <webp/decode.h>
#include <webp/demux.h>

#define HEADER_SIZE 12       /* "RIFF", a size and "WEBP" */
#define FRAME_HEADER_SIZE 16 /* of an ANMF chunk */
#define LOSSY 1              /* a format among WebPBitstreamFeatures */

/* Points into the file that was read. */
typedef struct {
    size_t width, height; /* of the canvas, which an animation's frame need not fill */
    size_t left, top, frame_width, frame_height;
    bool has_alpha;
    Bytes frame; /* its chunks, whole; no data if the file is damaged */
    Bytes profile, exif;
} WebpFile;

bool webp_file_has_signature(Bytes file) {
    return file.size >= HEADER_SIZE && !memcmp(file.data, "RIFF", 4) &&
           !memcmp((const uint8_t *)file.data + 8, "WEBP", 4);
}

static Bytes chunk_of(const WebPDemuxer *demuxer, const char *type) {
    WebPChunkIterator found;
    return WebPDemuxGetChunk(demuxer, type, 1, &found)
               ? (Bytes){found.chunk.bytes, found.chunk.size}
               : (Bytes){0};
}

static WebpFile read_file(Bytes file) {
    WebPDemuxer *demuxer = WebPDemux(&(WebPData){file.data, file.size});
    WebPIterator first;
    WebpFile webp = {0};
    if (demuxer && WebPDemuxGetFrame(demuxer, 1, &first))
        webp = (WebpFile){.width = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH),
                          .height = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT),
                          .left = (size_t)first.x_offset,
                          .top = (size_t)first.y_offset,
                          .frame_width = (size_t)first.width,
                          .frame_height = (size_t)first.height,
                          .has_alpha = first.has_alpha,
                          .frame = {first.fragment.bytes, first.fragment.size},
                          .profile = chunk_of(demuxer, "ICCP"),
                          .exif = chunk_of(demuxer, "EXIF")};
    WebPDemuxDelete(demuxer);
    return webp;
}

static bool is_partial(const WebpFile *webp) {
    return webp->frame_width < webp->width || webp->frame_height < webp->height;
}

Decoding pixels_from_webp(Arena *arena, Bytes file, bool checking) {
    (void)checking; /* libwebp has no quicker way */
    WebpFile webp = read_file(file);
    Decoding decoding = {.width = webp.width,
                         .height = webp.height,
                         .orientation = exif_orientation(webp.exif),
                         .profile = webp.profile};
    if (!webp.frame.data)
        decoding.fault = "it is cut short, or has a part that cannot be read";
    if (decoding.fault || decoding_is_too_large(&decoding))
        return decoding;
    WebPBitstreamFeatures features = {0};
    WebPGetFeatures(webp.frame.data, webp.frame.size, &features);
    decoding.is_lossy = features.format == LOSSY;
    decoding.photo_channels = decoding.is_lossy && !webp.has_alpha && !is_partial(&webp) ? 3 : 0;
    size_t stride = 4 * webp.width, start = webp.top * stride + 4 * webp.left;
    decoding.pixels = (Pixels){arena_alloc(arena, webp.height, stride), webp.width, webp.height, 4};
    if (!WebPDecodeRGBAInto(webp.frame.data, webp.frame.size, decoding.pixels.bytes + start,
                            webp.height * stride - start, (int)stride))
        decoding.fault = "its pixels cannot be read";
    return decoding;
}

static void add_number(Buf *out, uint64_t number, int size) {
    for (int i = 0; i < size; i++)
        buf_add_n(out, &(uint8_t){(uint8_t)(number >> 8 * i)}, 1);
}

static void add_padded(Buf *out, Bytes content) {
    buf_add_n(out, content.data, content.size);
    add_number(out, 0, (int)(content.size % 2));
}

static void open_chunk(Buf *out, const char *type, size_t size) {
    buf_add(out, type);
    add_number(out, size, 4);
}

static void add_chunk(Buf *out, const char *type, Bytes content) {
    if (!content.size)
        return;
    open_chunk(out, type, content.size);
    add_padded(out, content);
}

/* Only an animation can place a frame on a larger canvas. */
static void open_only_frame(Buf *out, const WebpFile *webp) {
    add_chunk(out, "ANIM", (Bytes){(uint8_t[6]){0}, 6});
    open_chunk(out, "ANMF", FRAME_HEADER_SIZE + webp->frame.size + webp->frame.size % 2);
    size_t place[] = {webp->left / 2, webp->top / 2, webp->frame_width - 1, webp->frame_height - 1};
    for (size_t i = 0; i < COUNT_OF(place); i++)
        add_number(out, place[i], 3);
    add_number(out, 0, 4); /* its duration and flags */
}

Bytes webp_file_for_sharing(Arena *arena, Bytes file) {
    WebpFile webp = read_file(file);
    if (!webp.frame.data)
        return (Bytes){0};
    unsigned orientation = exif_orientation(webp.exif);
    Bytes profile = profile_for_sharing(arena, webp.profile),
          exif = orientation == EXIF_UPRIGHT ? (Bytes){0} : exif_block(arena, orientation);
    Buf chunks = {.arena = arena}, out = {.arena = arena};
    buf_add(&chunks, "WEBP");
    open_chunk(&chunks, "VP8X", 10);
    add_number(&chunks,
               (profile.size ? ICCP_FLAG : 0) | (exif.size ? EXIF_FLAG : 0) |
                   (webp.has_alpha || is_partial(&webp) ? ALPHA_FLAG : 0) |
                   (is_partial(&webp) ? ANIMATION_FLAG : 0),
               4);
    add_number(&chunks, webp.width - 1, 3);
    add_number(&chunks, webp.height - 1, 3);
    add_chunk(&chunks, "ICCP", profile);
    if (is_partial(&webp))
        open_only_frame(&chunks, &webp);
    add_padded(&chunks, webp.frame);
    add_chunk(&chunks, "EXIF", exif);
    add_chunk(&out, "RIFF", (Bytes){chunks.text, chunks.length});
    return (Bytes){out.text, out.length};
}
