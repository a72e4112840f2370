/* Each new pixel is the mean of the area that it covers. The sums are of integers, so that every
 * machine gives the same bytes. */
#include "draw/bitmap/pixels.h"

/* The old pixels under a new one. In these units, an old pixel is as long as the count of new
 * ones, and a new pixel as the count of old. */
typedef struct {
    uint64_t from, to, unit;
    size_t first, end;
} Cover;

static Cover cover_of(size_t index, size_t old_count, size_t new_count) {
    uint64_t from = (uint64_t)index * old_count, to = from + old_count;
    return (Cover){from, to, new_count, (size_t)(from / new_count),
                   (size_t)((to + new_count - 1) / new_count)};
}

static uint64_t share_of(const Cover *cover, size_t old) {
    return MIN(cover->to, (old + 1) * cover->unit) - MAX(cover->from, old * cover->unit);
}

/* A colour counts by its opacity, or what is hidden would show at the edges. */
static void add_row(uint64_t *sums, const uint8_t *row, size_t width, size_t channels,
                    bool has_alpha, uint64_t share) {
    for (size_t i = 0; !has_alpha && i < width * channels; i++)
        sums[i] += share * row[i];
    for (size_t x = 0; has_alpha && x < width; x++, row += channels, sums += channels) {
        uint64_t opacity = share * row[channels - 1];
        for (size_t c = 0; c < channels - 1; c++)
            sums[c] += opacity * row[c];
        sums[channels - 1] += opacity;
    }
}

static uint8_t mean(uint64_t sum, uint64_t weight) {
    return weight ? (uint8_t)((sum + weight / 2) / weight) : 0;
}

static void write_pixel(uint8_t *to, const uint64_t *sums, const Cover *cover, size_t channels,
                        bool has_alpha, uint64_t area) {
    uint64_t totals[4] = {0};
    for (size_t x = cover->first; x < cover->end; x++) {
        uint64_t share = share_of(cover, x);
        for (size_t c = 0; c < channels; c++)
            totals[c] += share * sums[x * channels + c];
    }
    for (size_t c = 0; c < channels; c++)
        to[c] = mean(totals[c], has_alpha && c < channels - 1 ? totals[channels - 1] : area);
}

Pixels pixels_shrunk(Arena *arena, Pixels pixels, bool is_ink, Shrinking how) {
    size_t channels = pixels.channels, across = how.right - how.left, down = how.bottom - how.top;
    Pixels small = {arena_alloc(arena, how.height, how.width * channels), how.width, how.height,
                    channels};
    bool has_alpha = channels % 2 == 0 && !is_ink;
    Arena *scratch = arena_new();
    uint64_t *sums = NEW_ARRAY(scratch, uint64_t, across * channels);
    Cover *columns = NEW_ARRAY(scratch, Cover, how.width);
    for (size_t x = 0; x < how.width; x++)
        columns[x] = cover_of(x, across, how.width);
    uint8_t *to = small.bytes;
    for (size_t y = 0; y < how.height; y++) {
        Cover rows = cover_of(y, down, how.height);
        memset(sums, 0, across * channels * sizeof *sums);
        for (size_t row = rows.first; row < rows.end; row++)
            add_row(sums, pixels.bytes + ((how.top + row) * pixels.width + how.left) * channels,
                    across, channels, has_alpha, share_of(&rows, row));
        for (size_t x = 0; x < how.width; x++, to += channels)
            write_pixel(to, sums, &columns[x], channels, has_alpha, (uint64_t)across * down);
    }
    arena_free(scratch);
    /* A press masks a hard edge, but would mix a soft one with white. */
    if (has_alpha && !pixels_are_soft(pixels))
        for (uint8_t *alpha = small.bytes + channels - 1; alpha < to; alpha += channels)
            *alpha = *alpha < 128 ? 0 : 255;
    return small;
}
