/* Puts results into the text so that they keep to their cell, heading, list item or callout. */
#include "roll/eval/eval.h"

#include "base/bounds.h"

static void emit_n(Eval *eval, Buf *out, const char *rolled, size_t length) {
    if (out->length + length > MAX_ROLLED_BYTES)
        eval_refuse_size(eval);
    if (eval_spend_bytes(eval, length))
        buf_add_n(out, rolled, length);
}

void emit(Eval *eval, Buf *out, const char *rolled) {
    if (!eval->failed)
        emit_n(eval, out, rolled, strlen(rolled));
}

void emit_tag_cue(Buf *out) {
    static const char cue[] = {CUE_OPEN, CUE_TAG, CUE_CLOSE};
    size_t length = rolled_before_spots(out->text, out->length);
    if (length < sizeof cue || memcmp(out->text + length - sizeof cue, cue, sizeof cue) != 0)
        buf_add_n(out, cue, sizeof cue);
}

static void new_line(Eval *eval, Buf *out, const Node *node) {
    emit(eval, out, "\n");
    emit(eval, out, node->line_cue ? node->line_cue : "");
    emit(eval, out, node->surround.indent ? node->surround.indent : "");
}

static void new_paragraph(Eval *eval, Buf *out, const Node *node) {
    new_line(eval, out, node);
    new_line(eval, out, node);
}

static bool is_one_line(const Node *node) {
    return node->surround.in_cell || node->surround.in_heading;
}

static void emit_text(Eval *eval, Buf *out, const Node *node, Piece piece) {
    const char *end = piece.text + piece.length;
    for (const char *c = piece.text; c < end && !eval->failed;) {
        size_t plain = strcspn(c, node->surround.in_cell ? "\n\\|\xFF" : "\n\xFF");
        emit_n(eval, out, c, plain);
        c += plain;
        if (*c == '\\' && c[1] != '\n') {
            size_t length = c + 1 < end ? 2 : 1;
            emit_n(eval, out, c, length);
            c += length;
        } else if (*c == '|') {
            emit(eval, out, "\\|");
            c++;
        } else if (c < end && is_one_line(node)) {
            c += *c == '\\';
            c += strspn(c, " \t\n");
            emit(eval, out, " ");
        } else if (c < end) {
            new_line(eval, out, node);
            c++;
        }
    }
}

void emit_result(Eval *eval, Buf *out, const Node *node, const char *rolled) {
    if (!*rolled || rolled_has_cue_but_spots(rolled))
        emit_tag_cue(out);
    if (!strpbrk(rolled, "\n|")) {
        emit(eval, out, rolled);
        return;
    }
    for (Piece piece; rolled_next(&rolled, &piece) &&
                      eval_spend_bytes(eval, piece.cue ? piece.length + CUE_BYTES : 0);) {
        if (piece.cue)
            rolled_add(out, piece);
        else
            emit_text(eval, out, node, piece);
    }
}

void emit_block(Eval *eval, Buf *out, const Node *node, const char *rolled) {
    if (node->surround.in_yaml)
        return;
    if (!is_one_line(node) && !node->surround.opens_item) {
        emit_tag_cue(out);
        new_paragraph(eval, out, node);
    }
    emit_result(eval, out, node, rolled);
    if (!is_one_line(node))
        new_paragraph(eval, out, node);
    emit_tag_cue(out);
}
