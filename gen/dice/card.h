/* card.h - the 52-card pack. */
#ifndef DICE_CARD_H
#define DICE_CARD_H

#include <stdbool.h>
#include <stdint.h>

enum {
    RANK_COUNT = 13,
    SUIT_COUNT = 4,
    PACK_SIZE = 52
};
typedef enum {
    SUIT_SPADES,
    SUIT_HEARTS,
    SUIT_DIAMONDS,
    SUIT_CLUBS
} Suit;

/* From 0 to 51: the spades from ace to king, then hearts, diamonds and clubs. */
typedef uint8_t Card;

/* Ace is 1 and king 13. */
static inline int card_rank(Card card) {
    return card % RANK_COUNT + 1;
}

static inline Suit card_suit(Card card) {
    return (Suit)(card / RANK_COUNT);
}

static inline Card card_of(int rank, Suit suit) {
    return (Card)((int)suit * RANK_COUNT + rank - 1);
}

/* As in records: "TH". */
const char *card_code(Card card);
bool card_from_code(const char *code, Card *card);
/* As people type it: also "th" and "10h". */
bool card_from_text(const char *text, Card *card);
/* As printed: "A", "10"; "♥"; "hearts". */
const char *card_rank_label(int rank);
const char *card_suit_symbol(Suit suit);
const char *card_suit_name(Suit suit);

#endif
