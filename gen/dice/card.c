#include "dice/card.h"

#include <ctype.h>
#include <string.h>

#define CODES_OF(suit)                                                                             \
    "A" suit, "2" suit, "3" suit, "4" suit, "5" suit, "6" suit, "7" suit, "8" suit, "9" suit,      \
        "T" suit, "J" suit, "Q" suit, "K" suit

const char *card_code(Card card) {
    static const char codes[PACK_SIZE][3] = {CODES_OF("S"), CODES_OF("H"), CODES_OF("D"),
                                             CODES_OF("C")};
    return codes[card];
}

bool card_from_code(const char *code, Card *card) {
    for (int i = 0; i < PACK_SIZE; i++) {
        if (strcmp(code, card_code((Card)i)) == 0) {
            *card = (Card)i;
            return true;
        }
    }
    return false;
}

bool card_from_text(const char *text, Card *card) {
    bool is_ten = strncmp(text, "10", 2) == 0;
    if (strlen(text) != (is_ten ? 3 : 2))
        return false;
    char code[] = {is_ten ? 'T' : (char)toupper((unsigned char)text[0]),
                   (char)toupper((unsigned char)text[is_ten ? 2 : 1]), '\0'};
    return card_from_code(code, card);
}

const char *card_rank_label(int rank) {
    static const char *const labels[] = {"A", "2", "3",  "4", "5", "6", "7",
                                         "8", "9", "10", "J", "Q", "K"};
    return labels[rank - 1];
}

const char *card_suit_symbol(Suit suit) {
    static const char *const symbols[] = {"♠", "♥", "♦", "♣"};
    return symbols[suit];
}

const char *card_suit_name(Suit suit) {
    static const char *const names[] = {"spades", "hearts", "diamonds", "clubs"};
    return names[suit];
}
