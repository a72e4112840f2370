/* What a `cards` figure shows: each card that the drawing or a frame has face up, and backs in
 * place of the rest. */
#include "figure/pen/shown.h"

#include "base/bounds.h"
#include "figure/cards/table.h"
#include "figure/pen/settings.h"

_Static_assert(MAX_FIGURE_CARDS <= UINT8_MAX, "a Card must hold a card's serial number");
_Static_assert(MAX_FIGURE_ITEMS <= MAX_FIGURE_CARDS, "loose cards make the most piles");

/* Cards are followed through the moves by serial number, since a figure may hold two alike. */
typedef struct {
    Card cards[MAX_FIGURE_CARDS];
    bool is_seen[MAX_FIGURE_CARDS];
    bool is_ever_empty[MAX_FIGURE_CARDS];
    size_t spare[MAX_FIGURE_CARDS]; /* bottom cards that each pile would look the same without */
    bool shows_back;
} Sightings;

static size_t spare_cards(const CardPile *pile) {
    size_t count = pile->cards.count, least = count;
    if (pile->fan != PILE_SQUARED || pile->shows_count)
        return 0;
    while (least > 1 && card_pile_layers(least - 1) == card_pile_layers(count))
        least--;
    return count - least;
}

static void look_at(Sightings *seen, const CardTable *table, size_t index) {
    const CardPile *pile = &table->piles.items[index];
    size_t count = pile->cards.count, spare = spare_cards(pile);
    seen->is_ever_empty[index] |= !count;
    seen->spare[index] = spare < seen->spare[index] ? spare : seen->spare[index];
    for (size_t i = pile->fan == PILE_SQUARED && count ? count - 1 : 0; i < count; i++) {
        Card serial = pile->cards.items[i];
        seen->is_seen[serial] |= pile->face == PILE_FACE_UP;
        seen->shows_back |= pile->face == PILE_FACE_DOWN || seen->cards[serial] == CARD_BACK;
    }
}

static Sightings watch_moves(Arena *arena, const CardTable *start) {
    Sightings seen = {0};
    CardTable table = {0};
    Card serial = 0;
    for (size_t i = 0; i < start->piles.count; i++) {
        CardPile pile = start->piles.items[i];
        pile.cards.items = NEW_ARRAY(arena, Card, pile.cards.capacity + 1);
        for (size_t at = 0; at < pile.cards.count; at++) {
            seen.cards[serial] = start->piles.items[i].cards.items[at];
            pile.cards.items[at] = serial++;
        }
        VEC_PUSH(arena, &table.piles, pile);
        seen.spare[i] = SIZE_MAX;
        look_at(&seen, &table, i);
    }
    for (size_t i = 0; i < start->moves.count; i++) {
        CardMove move = start->moves.items[i];
        card_table_move(arena, &table, move);
        look_at(&seen, &table, move.from);
        look_at(&seen, &table, move.to);
    }
    return seen;
}

static const char *card_codes(Arena *arena, const Sightings *seen, size_t first, size_t end) {
    Strings codes = {0};
    for (size_t i = first; i < end; i++)
        VEC_PUSH(arena, &codes,
                 seen->is_seen[i] && seen->cards[i] != CARD_BACK ? card_code(seen->cards[i])
                                                                 : "back");
    return str_join(arena, &codes, " ");
}

static void show_piles(Figure *figure, Value *shown, const CardTable *table,
                       const Sightings *seen) {
    const Value *rows = setting_rows(figure, figure->data, "piles", "cards", 1, MAX_FIGURE_ITEMS);
    for (size_t i = 0, first = 0; i < table->piles.count; i++) {
        Value *pile = shown_row(figure);
        size_t end = first + table->piles.items[i].cards.count;
        shown_keep(figure, pile, value_at(rows, i), "name face fan count row column");
        if (seen->is_ever_empty[i])
            shown_keep(figure, pile, value_at(rows, i), "suit");
        if (end > first)
            value_set_text(figure->arena, pile, "cards",
                           card_codes(figure->arena, seen, first + seen->spare[i], end));
        shown_add_row(figure, shown, "piles", pile, NULL);
        first = end;
    }
}

void card_table_show(Figure *figure, Value *shown) {
    const Value *data = figure->data;
    CardTable table = card_table_read(figure);
    if (figure_failed(figure))
        return;
    Sightings seen = watch_moves(figure->arena, &table);
    shown_keep(figure, shown, data, "size");
    if (seen.shows_back)
        shown_keep_motifs(figure, shown, data, "back");
    if (value_get(data, "piles")) {
        show_piles(figure, shown, &table, &seen);
    } else {
        shown_keep(figure, shown, data, "columns");
        value_set_text(figure->arena, shown, "cards",
                       card_codes(figure->arena, &seen, 0, table.piles.count));
    }
    const Value *moves = setting_rows(figure, data, "moves", "caption", 0, MAX_CARD_MOVES);
    for (size_t i = 0; i < value_count(moves); i++) {
        Value *move = shown_row(figure);
        shown_keep(figure, move, value_at(moves, i), "from to count turn caption");
        shown_add_row(figure, shown, "moves", move, NULL);
    }
}
