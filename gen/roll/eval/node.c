#include "roll/eval/eval.h"

#include "base/bounds.h"
#include "roll/carry/place.h"
#include "roll/eval/nested.h"
#include "roll/eval/spot.h"

static void remember(Eval *eval, const char *name, Datum datum) {
    if (name)
        scope_set(eval->arena, eval->at.scope, name, datum)->needs =
            eval_need(eval, 0, eval->at.guard, eval->needs);
}

static bool is_remembered(const Expr *expr) {
    return expr->kind != EXPR_TABLE && (!expr->left || is_remembered(expr->left));
}

/* In YAML a list or a remembered row goes as data too, in case it is the whole value. */
static void print_in_yaml(Eval *eval, const Node *node, Buf *out) {
    bool may_be_data = node->surround.whole_value && !node->text;
    Datum datum = may_be_data ? select_value(eval, node->expr) : select_single(eval, node->expr);
    remember(eval, node->text, datum);
    if (may_be_data &&
        (datum.kind == DATUM_LIST || (datum.kind == DATUM_ROW && is_remembered(node->expr))))
        data_write(eval, out, datum);
    rolled_add_cue(out, CUE_RESULT, "");
    emit(eval, out, datum_rolled(eval, datum));
    rolled_add_cue(out, CUE_RESULT_END, "");
}

static void print(Eval *eval, const Node *node, Buf *out) {
    Datum datum = select_single(eval, node->expr);
    remember(eval, node->text, datum);
    uint32_t cued = 0; /* just now */
    if (eval->tag.cues.length) {
        emit(eval, out, eval->tag.cues.text);
        if (datum.origin == eval->tag.first_serial) {
            cued = datum.origin;
            datum.origin = 0;
        }
    }
    const char *text = datum_rolled(eval, datum);
    size_t spots = spots_open_result(eval, out, cued, text);
    emit_result(eval, out, node, text);
    spots_close(out, spots);
}

static void branch(Eval *eval, const Node *node, Buf *out) {
    size_t spots = 0;
    uint32_t compared = 0;
    for (size_t i = 0; i <= node->otherwise.count && !eval->failed; i++) {
        const Node *way = i ? node->otherwise.items[i - 1] : node;
        eval_begin_tag(eval, way->loc, way->site);
        bool is_taken = !way->expr || datum_is_true(eval, eval_expr(eval, way->expr));
        emit(eval, out, buf_text(&eval->tag.cues));
        spots += spots_open_result(eval, out, 0, "");
        compared = eval->tag.compared ? eval->tag.compared : compared;
        if (is_taken) {
            spots = spots ? spots : spots_open_phrase(eval, out, compared, &way->body);
            eval_nodes(eval, &way->body, out);
            break;
        }
    }
    spots_close(out, spots);
}

static bool is_finished(Eval *eval, const Node *node) {
    eval_begin_tag(eval, node->loc, node->site);
    return node->kind == NODE_UNTIL && datum_is_true(eval, eval_expr(eval, node->expr));
}

/* "@2" and 5 give "@2.5". */
static const char *with_turn(Arena *arena, const char *turns, int64_t number) {
    Buf longer = {.arena = arena};
    buf_add(&longer, turns);
    buf_add_char(&longer, *turns ? '.' : '@');
    buf_add_fixed(&longer, number, 0);
    return longer.text;
}

/* A turn for a row that was not rolled is known by the row, wherever that may come to stand. */
static const char *with_round(Arena *arena, const char *rounds, int64_t number, Datum item) {
    if (item.kind != DATUM_ROW || !item.row->info || item.row->serial)
        return with_turn(arena, rounds, number);
    Buf longer = {.arena = arena};
    buf_format(&longer, "%s@", rounds);
    place_add_row(&longer, row_ref(item.row));
    return longer.text;
}

static void loop(Eval *eval, const Node *node, Buf *out) {
    Datum list = node->kind == NODE_EACH ? select_list(eval, node->expr) : (Datum){0};
    int64_t count = node->kind == NODE_EACH     ? list.number
                    : node->kind == NODE_REPEAT ? eval_number(eval, node->expr)
                                                : INT64_MAX;
    const char *turns = eval->at.turns, *rounds = eval->at.rounds;
    Need *needs = eval->needs;
    size_t spots = spots_open_dice(eval, out);
    for (int64_t number = 1; number <= count && eval_spend(eval, 1); number++) {
        eval->at.turn = (Turn){number, number == count};
        eval->at.place = number;
        eval->at.turns = with_turn(eval->arena, turns, number);
        Datum item =
            node->kind == NODE_EACH ? datum_at(list, (size_t)number - 1) : datum_number(number);
        eval->at.rounds = with_round(eval->arena, rounds, number, item);
        /* Only `until` lets one turn decide whether there is another. */
        eval->needs = node->kind == NODE_UNTIL ? eval->needs : needs;
        remember(eval, node->text, item);
        emit_tag_cue(out);
        eval_nodes(eval, &node->body, out);
        if (is_finished(eval, node))
            break;
    }
    spots_close(out, spots);
}

static void only_in(Eval *eval, const Node *node, Buf *out) {
    for (size_t i = 0; i <= node->otherwise.count; i++) {
        const Node *part = i ? node->otherwise.items[i - 1] : node;
        rolled_add_cue(out, CUE_ONLY, part->text);
        eval_nodes(eval, &part->body, out);
        rolled_add_cue(out, CUE_ONLY_END, "");
    }
}

static const char *counted_mark(Eval *eval, const Node *node, Datum datum) {
    bool is_columns = str_eq(node->text, "columns");
    int64_t count = datum_need_number(eval, datum);
    if (is_columns && (count < 1 || count > 3))
        eval_fail(eval, "columns takes 1, 2 or 3, not %" PRId64, count);
    else if (count > MAX_BOXES)
        eval_fail(eval, "%s %" PRId64 " is over the limit of %d from one tag", node->text, count,
                  MAX_BOXES);
    return count > 0
               ? str_format(eval->arena, MARK_OPEN "%s %" PRId64 MARK_CLOSE, node->text, count)
               : "";
}

/* A badge is the same in every edition, so it holds only what players may see. */
static const char *badge(Eval *eval, const Node *node, Datum datum) {
    const char *text =
        node->expr->kind == EXPR_SEE
            ? datum.text
            : rolled_escape(eval->arena, rolled_public(eval->arena, datum_rolled(eval, datum)));
    return str_format(eval->arena, MARK_OPEN "badge %s" MARK_CLOSE, text ? text : "");
}

static void mark(Eval *eval, const Node *node, Buf *out) {
    bool is_badge = str_eq(node->text, "badge");
    Datum datum =
        node->expr ? (is_badge ? select_single : eval_expr)(eval, node->expr) : (Datum){0};
    const char *text = !node->expr ? str_format(eval->arena, MARK_OPEN "%s" MARK_CLOSE, node->text)
                       : is_badge  ? badge(eval, node, datum)
                                   : counted_mark(eval, node, datum);
    emit(eval, out, buf_text(&eval->tag.cues));
    size_t spots = *text && !node->surround.in_yaml
                       ? spots_open_result(eval, out, spots_origin(datum), "")
                       : 0;
    if (node->kind != NODE_MARK && *text)
        emit_block(eval, out, node, text);
    else if (!node->surround.in_yaml)
        emit_result(eval, out, node, text);
    spots_close(out, spots);
    if (node->kind == NODE_GROUP) {
        eval_nodes(eval, &node->body, out);
        Node closer = {.surround = node->surround, .line_cue = node->line_cue};
        closer.surround.opens_item = false;
        emit_block(eval, out, &closer, MARK_OPEN "end" MARK_CLOSE);
    }
}

static void figure(Eval *eval, const Node *node, Buf *out) {
    size_t start = out->length;
    rolled_add_number(out, CUE_FIGURE, (size_t)choice_figure(eval));
    eval_nodes(eval, &node->body, out);
    rolled_add_cue(out, CUE_FIGURE_END, "");
    spots_enclose_figure(eval, out, start);
}

static void label(Eval *eval, const Node *node) {
    Zine *zine = eval->at.zine;
    const char *name = str_name_key(eval->arena, datum_plain(eval, eval_expr(eval, node->expr)));
    if (!eval_spend(eval, 2) || hash_get(&zine->labels, name))
        return;
    Datum value = node->body.count
                      ? select_single(eval, node->body.items[0]->expr)
                      : datum_number(eval->at.place ? eval->at.place : ++zine->label_count);
    hash_put(eval->arena, &zine->labels, name,
             zine_resolve_sees(eval, datum_rolled(eval, value), true));
}

static void print_table(Eval *eval, const Node *node, Buf *out) {
    const TableInfo *info = node->expr->table;
    const char *rows =
        show_cell(eval, info, &info->printed, rolled_has(info->picks_cue, CUE_PICKS));
    emit_block(eval, out, node, str_format(eval->arena, "%s%s", info->picks_cue, rows));
}

static void embed(Eval *eval, const Node *node, Buf *out) {
    if (node->surround.indent || node->surround.in_cell || node->surround.in_heading ||
        !node->line_cue) {
        emit_block(eval, out, node, rolled_trim(eval->arena, eval_text(eval, node->part)));
        return;
    }
    emit_block(eval, out, node, "");
    eval_nodes(eval, node->part, out);
    emit_block(eval, out, node, "");
}

static void act(Eval *eval, const Node *node, Buf *out) {
    switch (node->kind) {
    case NODE_TEXT:
    case NODE_NOTE:
        break;
    case NODE_PRINT:
        (node->surround.in_yaml ? print_in_yaml : print)(eval, node, out);
        break;
    case NODE_LET:
        remember(eval, node->text, select_single(eval, node->expr));
        break;
    case NODE_PASSAGE:
        remember(eval, node->text,
                 datum_text(rolled_trim(eval->arena, eval_text(eval, &node->body))));
        break;
    case NODE_IF:
        branch(eval, node, out);
        break;
    case NODE_REPEAT:
    case NODE_UNTIL:
    case NODE_EACH:
        loop(eval, node, out);
        break;
    case NODE_ONLY:
        only_in(eval, node, out);
        break;
    case NODE_HIDE:
        eval_text(eval, &node->body);
        break;
    case NODE_GROUP:
    case NODE_BREAK:
    case NODE_MARK:
        mark(eval, node, out);
        break;
    case NODE_FIGURE:
        figure(eval, node, out);
        break;
    case NODE_TABLE:
        print_table(eval, node, out);
        break;
    case NODE_RESHUFFLE:
        select_reshuffle(eval, node->expr);
        break;
    case NODE_LABEL:
        label(eval, node);
        break;
    case NODE_INCLUDE:
        if (node->surround.indent || node->surround.in_cell)
            emit_result(eval, out, node, rolled_trim(eval->arena, eval_text(eval, node->part)));
        else
            eval_nodes(eval, node->part, out);
        break;
    case NODE_EMBED:
        embed(eval, node, out);
        break;
    case NODE_GAME:
        zine_include(eval, node, out);
        break;
    }
}

static void run_tag(Eval *eval, const Node *node, Buf *out) {
    Context outer = eval->at;
    TagRun tag = eval->tag;
    const TableInfo *showing = eval->showing;
    eval_begin_tag(eval, node->loc, node->site);
    if (!showing && node->in_table && node->in_table->is_rolled) {
        show_begin(eval, node->in_table);
        eval->marks_tags = node->in_table->has_picks && !node->in_table->is_hidden;
    }
    bool is_silent =
        node->kind != NODE_PRINT && node->kind != NODE_MARK && node->kind != NODE_FIGURE;
    if (eval_enter(eval)) {
        if (is_silent)
            emit_tag_cue(out);
        if (!eval->showing || !nested_show_node(eval, node, out))
            act(eval, node, out);
        if (is_silent)
            emit_tag_cue(out);
        eval_leave(eval);
    }
    eval->at = outer;
    eval->tag = tag;
    eval->showing = showing;
}

void eval_nodes(Eval *eval, const Nodes *nodes, Buf *out) {
    Need *guard = eval->at.guard, *all = eval->needs;
    eval->at.guard = eval_need(eval, 0, guard, all);
    for (size_t i = 0; i < nodes->count && !eval->failed; i++) {
        eval->needs = NULL;
        if (nodes->items[i]->kind == NODE_TEXT)
            emit(eval, out, nodes->items[i]->text);
        else
            run_tag(eval, nodes->items[i], out);
        all = eval_need(eval, 0, all, eval->needs);
    }
    eval->at.guard = guard;
    eval->needs = all;
}

const char *eval_text(Eval *eval, const Nodes *nodes) {
    Buf text = {.arena = eval->arena};
    eval_nodes(eval, nodes, &text);
    return eval->failed ? "" : buf_text(&text);
}
