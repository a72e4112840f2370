/* Merged PDFs, read back with poppler and qpdf. */
#include "base/bounds.h"
#include "build/build.h"
#include "pdf/merge.h"
#include "support/pictures.h"
#include "support/testing.h"

#define SYNTAX                                                                                     \
    "9 0 R\t3 0 R ) >> endobj stream endstream /StructParents /Kids[4 0 R] /Count 7 startxref"

/* Saves the last PDF that the source gives as NAME.pdf. */
static const PdfParts *build(const char *name, FoldKind impose, const char *source) {
    BuildRequest request = {.host = &DISK,
                            .source = scratch_write("zine.md", source),
                            .roll.seed = "salt",
                            .formats = FORMAT_PDF,
                            .press.impose = impose};
    BuiltFiles files = build_files(test_arena, test_diag, &request).files;
    assert_int_equal(test_diag->errors, 0);
    const PdfParts *parts = NULL;
    scratch_write_bytes(str_format(test_arena, "%s.pdf", name),
                        pdf_write(test_arena, test_diag, VEC_LAST(&files).pages, &parts));
    assert_non_null(parts);
    return parts;
}

static bool keep(void *file, Bytes bytes) {
    buf_add_n(file, bytes.data, bytes.size);
    return true;
}

/* Saves all.pdf. */
static void merge_all(const PdfParts *const *documents, size_t count) {
    Buf file = {.arena = test_arena};
    PdfMerge *merge = pdf_merge_new(test_arena, test_diag, "all.pdf", keep, &file);
    for (size_t i = 0; i < count; i++)
        assert_true(pdf_merge_add(merge, documents[i]));
    assert_true(pdf_merge_finish(merge));
    scratch_write_bytes("all.pdf", (Bytes){file.text, file.length});
    run_ok("qpdf --check all.pdf");
}

static void each_document_starts_on_a_fresh_sheet(void **state) {
    (void)state;
    const PdfParts *one = build("1", FOLD_NONE, "A\n"),
                   *two = build("2", FOLD_NONE, "B\n\n{{page}}\n\nC\n"),
                   *three = build("3", FOLD_NONE, "D\n\n{{page}}\n\nE\n\n{{page}}\n\nF\n");
    merge_all((const PdfParts *[]){three, two, three, one, one}, 5);
    assert_string_equal(run_ok("pdftotext all.pdf - | tr -cd 'A-F\\f' | tr '\\f' /"),
                        "D/E/F//B/C/D/E/F//A/A/");
    assert_contains(run_ok("pdfinfo -f 4 -l 4 all.pdf"), "size:  419.528 x 595.276");
}

static void pages_keep_their_fonts_and_pictures(void **state) {
    (void)state;
    scratch_jpeg("photo.jpg", 64, 48, 1);
    scratch_png("veil.png", 20, 20);
    run_ok("cp \"$(find /usr/share/fonts -name P052-Roman.otf | head -1)\" face.otf");
    scratch_write("look.xml", "<theme><font role='text' regular='face.otf'/></theme>");
    const PdfParts *documents[] = {
        build("1", FOLD_NONE, "# One\n\n![Photo](photo.jpg)\n\n*Text* ♠\n"),
        build("2", FOLD_NONE,
              "---\ntheme: look.xml\n---\nTwo\n\n![Veil](veil.png)\n\n![Photo](photo.jpg)\n")};
    merge_all(documents, COUNT_OF(documents));
    assert_contains(run_ok("pdffonts all.pdf"), "CID Type 0C");
    assert_contains(run_ok("pdfimages -list all.pdf"), "smask");
    run_ok("(pdftoppm -r 60 1.pdf && pdftoppm -r 60 2.pdf) >apart && "
           "pdftoppm -r 60 all.pdf | cmp - apart");
}

static void words_that_look_like_pdf_syntax_stay_words(void **state) {
    (void)state;
    scratch_jpeg("photo.jpg", 64, 48, 1);
    const PdfParts *parts = build("1", FOLD_NONE,
                                  "---\ntitle: '" SYNTAX "'\nauthor: '" SYNTAX "'\n---\n"
                                  "## " SYNTAX "\n\n![" SYNTAX "](photo.jpg)\n\n"
                                  "[" SYNTAX "](<https://example.org/9 0 R>)\n");
    merge_all((const PdfParts *[]){parts, parts}, 2);
    assert_contains(pdf_text("all.pdf"), "9 0 R 3 0 R ) >> endobj stream");
    run_ok("(pdftoppm -r 60 1.pdf && pdftoppm -r 60 1.pdf) >apart && "
           "pdftoppm -r 60 all.pdf | cmp - apart");
    const char *objects = run_ok("qpdf --json all.pdf");
    assert_contains(objects, "/MediaBox");
    assert_lacks(objects, "/Annots");
    assert_lacks(objects, "/StructParents");
}

static void folded_sheets_still_ask_not_to_be_scaled(void **state) {
    (void)state;
    const PdfParts *parts = build("1", FOLD_BOOKLET, "Text\n");
    merge_all((const PdfParts *[]){parts, parts}, 2);
    const char *objects = run_ok("qpdf --json all.pdf");
    assert_contains(objects, "\"/PrintScaling\": \"/None\"");
    assert_contains(objects, "/DuplexFlipShortEdge");
}

typedef struct {
    uint64_t room, taken;
    int failures;
} Sink;

static bool discard(void *context, Bytes bytes) {
    Sink *sink = context;
    sink->taken += bytes.size;
    sink->failures += sink->taken > sink->room;
    return !sink->failures;
}

static void nothing_is_written_after_a_failure(void **state) {
    (void)state;
    const PdfParts *parts = build("1", FOLD_NONE, "Text\n");
    Sink sink = {.room = 200};
    PdfMerge *merge = pdf_merge_new(test_arena, test_diag, "all.pdf", discard, &sink);
    assert_false(pdf_merge_add(merge, parts));
    assert_false(pdf_merge_finish(merge));
    assert_int_equal(sink.failures, 1);
}

static void the_limit_is_refused_when_it_is_reached(void **state) {
    (void)state;
    enum {
        STREAM_BYTES = 4000000
    };
    Container *container = container_new(test_arena);
    ObjectId stream = container_add_stream(
        container, "", (Bytes){arena_alloc(test_arena, STREAM_BYTES, 1), STREAM_BYTES});
    PdfParts parts = {.container = container, .preferences = ""};
    VEC_PUSH(test_arena, &parts.pages, str_format(test_arena, "/Contents" REFERENCE, stream));
    Sink sink = {.room = MAX_MERGED_BYTES};
    PdfMerge *merge = pdf_merge_new(test_arena, test_diag, "all.pdf", discard, &sink);
    int added = 0;
    while (pdf_merge_add(merge, &parts))
        added++;
    assert_int_equal(added, MAX_MERGED_BYTES / STREAM_BYTES);
    assert_int_equal(sink.failures, 0);
    assert_false(pdf_merge_finish(merge));
    assert_int_equal(test_diag->errors, 1);
    assert_contains(test_messages(), "all.pdf: error: the merged file is over the limit of 10 GB");
}

RUN_TESTS(TEST(each_document_starts_on_a_fresh_sheet), TEST(pages_keep_their_fonts_and_pictures),
          TEST(words_that_look_like_pdf_syntax_stay_words),
          TEST(folded_sheets_still_ask_not_to_be_scaled), TEST(nothing_is_written_after_a_failure),
          TEST(the_limit_is_refused_when_it_is_reached))
